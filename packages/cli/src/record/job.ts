import type { Page } from 'puppeteer-core';
import type { RecordOptions } from './options.js';

/** The page that a run loads. */
export interface Site {
  url: string;
  /** With two URLs on one host, moves an address of the first one's server to this one's. */
  ownAddress(address: string): string;
}

/** Something done to the page: a user's module, a Recorder flow, a saved login or an agent's steps. */
export type Drive = (page: Page, site: Site) => Promise<void>;

/** What to do in each run. */
export interface Job {
  options: RecordOptions;
  /** Done before the recording, in this order. */
  setUp: Drive[];
  /** Done after the load. */
  script?: Drive;
  /** If given, the browser reaches only loopback and these origins. */
  fence?: Fence;
  warn(message: string): void;
}

export interface Fence {
  origins: readonly string[];
  /** Told of each origin that the page asks for in vain. */
  onRefused(origin: string): void;
}

/** `address` on the server of `to`, if it is on that of `from`. */
export function moveAddress(address: string, from: string, to: string): string {
  const { origin, pathname, search, hash } = new URL(address);
  const isOnServer = /^http/.test(origin) && origin === new URL(from).origin;
  return isOnServer ? new URL(to).origin + pathname + search + hash : address;
}

export function siteOf(url: string, firstUrl: string): Site {
  // A login is never taken to another host.
  const isSameHost = new URL(url).hostname === new URL(firstUrl).hostname;
  return { url, ownAddress: (address) => (isSameHost ? moveAddress(address, firstUrl, url) : address) };
}
