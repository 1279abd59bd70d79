import { PuppeteerRunnerExtension, parse, type Step, StepType } from '@puppeteer/replay';
import { CliError } from '../errors.js';
import { firstLine } from './failures.js';
import { type Drive, moveAddress } from './job.js';
import { readJsonFile } from './json-file.js';

/** The command line sets the device and the network, and the recorder closes the page. */
const LEFT_OUT = new Set([StepType.SetViewport, StepType.EmulateNetworkConditions, StepType.Close]);

/**
 * Reads a flow that DevTools' Recorder panel exported as JSON. As a script it starts on the page that has been
 * loaded, in place of its own first page. As a set-up step it is played from its start.
 */
export function loadFlow(file: string, role: 'script' | 'setup'): Drive {
  const flow = parseFlow(file);
  const steps = flow.steps.filter(({ type }) => !LEFT_OUT.has(type));
  const [first] = steps;
  const replaced = role === 'script' && first?.type === StepType.Navigate ? first : undefined;

  return async (page, { url, ownAddress }) => {
    const player = new PuppeteerRunnerExtension(page.browser(), page, { timeout: page.getDefaultTimeout() });
    const move = replaced ? (address: string) => moveAddress(address, replaced.url, url) : ownAddress;
    for (const step of steps) {
      if (step === replaced) continue;
      await player.runStep(adapted(step, move), flow).catch((error: unknown) => {
        // The player quotes a step as JSON, with what it types.
        const reason = firstLine(error).replace(/: \{.*/, '');
        throw new Error(`step ${flow.steps.indexOf(step) + 1} (${step.type}): ${reason}`);
      });
    }
  };
}

function parseFlow(file: string) {
  const json = readJsonFile(file);
  try {
    return parse(json);
  } catch (error) {
    throw new CliError(`${file}: expected a flow from DevTools' Recorder panel. ${firstLine(error)}`);
  }
}

function adapted(step: Step, move: (address: string) => string): Step {
  if (step.type === StepType.Navigate) return { ...step, url: move(step.url) };
  if (!('selectors' in step)) return step;
  // Looking for an ARIA name makes Chrome keep an accessibility tree, which slows every later change to the page.
  const others = step.selectors.filter(
    (selector) => ![selector].flat().some((part) => part.startsWith('aria/')),
  );
  return others.length > 0 ? { ...step, selectors: others } : step;
}
