import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { z } from 'zod';
import { CliError } from '../errors.js';
import { firstLine } from './failures.js';
import type { Drive } from './job.js';

/** About as fast as people type. With no pause, one slow key would delay all the others. */
const KEY_PAUSE_MS = 100;
const SCROLL_PIXELS = 800;
const MAX_WAIT_MS = 30_000;
/** A missing element is most often a wrong selector, which the agent should hear of soon. */
const FIND_MS = 10_000;

/** One thing that a user does, as data. */
export const stepSchema = z
  .strictObject({
    action: z.enum(['click', 'type', 'scroll', 'wait']),
    selector: z
      .string()
      .min(1)
      .optional()
      .describe('CSS, or text/Add to cart. What to click, type in, scroll or wait for'),
    text: z.string().optional().describe('To type; \\n presses Enter'),
    pixels: z.number().optional().describe(`To scroll down; default ${SCROLL_PIXELS}`),
    ms: z.number().min(0).max(MAX_WAIT_MS).optional().describe(`To wait; at most ${MAX_WAIT_MS}`),
  })
  .refine((step) => step.action !== 'click' || step.selector, 'click needs a selector')
  .refine((step) => step.action !== 'type' || step.text, 'type needs text')
  .refine(
    (step) => step.action !== 'wait' || step.selector || step.ms !== undefined,
    'wait needs ms or a selector',
  );

type Step = z.output<typeof stepSchema>;

async function perform(page: Page, { action, selector, text = '', pixels = SCROLL_PIXELS, ms = 0 }: Step) {
  const element = selector === undefined ? undefined : page.locator(selector).setTimeout(FIND_MS);
  switch (action) {
    case 'click':
      return element?.click();
    case 'type':
      await element?.click();
      return page.keyboard.type(text, { delay: KEY_PAUSE_MS });
    case 'scroll':
      await element?.hover();
      return page.mouse.wheel({ deltaY: pixels });
    case 'wait':
      await element?.setVisibility('visible').wait();
      return sleep(ms, undefined, { ref: false });
  }
}

export const playSteps =
  (steps: readonly Step[]): Drive =>
  async (page) => {
    for (const [index, step] of steps.entries()) {
      await perform(page, step).catch((error) => {
        const subject = [step.action, step.selector].filter(Boolean).join(' ');
        const reason = error?.name === 'TimeoutError' ? 'no such element is visible' : firstLine(error);
        throw new CliError(`step ${index + 1} (${subject}): ${reason}`);
      });
    }
  };
