import { type CDPSession, KnownDevices, type Page, type Viewport } from 'puppeteer-core';
import { NETWORK_PRESETS, type RecordOptions } from './options.js';

export const DESKTOP: Viewport = { width: 1350, height: 940 };
const PHONE = 'Moto G4';

type Throttling = Pick<RecordOptions, 'cpu' | 'network'>;

export async function emulateDevice(page: Page, { mobile }: RecordOptions): Promise<void> {
  if (mobile) await page.emulate(KnownDevices[PHONE]);
}

/** The commands that slow one target down. Its `Network` domain must be on. */
export function throttle(session: CDPSession, { cpu, network }: Throttling): Promise<unknown>[] {
  const commands = [];
  if (cpu) commands.push(session.send('Emulation.setCPUThrottlingRate', { rate: cpu }));
  if (network) {
    const { latency, download, upload } = NETWORK_PRESETS[network];
    const conditions = { offline: false, latency, downloadThroughput: download, uploadThroughput: upload };
    commands.push(session.send('Network.emulateNetworkConditions', conditions));
  }
  return commands;
}

/** Reading the trace and its source maps is no part of the measurement. */
export async function liftThrottling(session: CDPSession): Promise<void> {
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.send('Network.disable');
}

/** The device and throttling as metadata. All but `emulatedDevice` are DevTools' own fields. */
export function emulationMetadata(page: Page, { mobile, cpu = 1, network }: RecordOptions) {
  const { title = 'No throttling', ...conditions } = network ? NETWORK_PRESETS[network] : {};
  const { width, height, deviceScaleFactor = 1, isMobile = false } = page.viewport() ?? DESKTOP;
  return {
    emulatedDeviceTitle: mobile ? PHONE : undefined,
    emulatedDevice: { width, height, deviceScaleFactor, mobile: isMobile },
    cpuThrottling: cpu,
    networkThrottling: title,
    networkThrottlingConditions: network && conditions,
  };
}
