import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../options.js';
import { print } from '../output.js';
import { NETWORK_PRESETS, type RecordOptions } from '../record/options.js';

export function addRecord(program: Command): void {
  program
    .command('record')
    .description('record a trace of a page with your installed Chrome')
    .argument('<url>', 'the page to load', pageUrl)
    .requiredOption('-o, --output <file>', 'where to write the trace; gzipped if it ends in .gz')
    .option('--runs <n>', 'record n times, into FILE-1.json, FILE-2.json, ...', wholeNumber(1), 1)
    .option('--script <file>', "after the load, call this module's default export with the Puppeteer page")
    .option('--skip-load', 'start recording after the page has loaded')
    .option('--cpu <rate>', 'slow the CPU down this many times', slowdown)
    .addOption(new Option('--network <preset>', 'throttle the network').choices(Object.keys(NETWORK_PRESETS)))
    .option('--mobile', "use a phone's viewport, touch and user agent")
    .option('--screenshots', 'include the filmstrip that DevTools shows')
    .option('--wait <ms>', 'how long the page must be quiet to count as done', wholeNumber(0), 1000)
    .option(
      '--timeout <ms>',
      'limit for the load, for the page to go quiet, and for each wait in the script',
      wholeNumber(1),
      30_000,
    )
    .option('--headed', 'show the browser window')
    .option('--chrome <path>', 'the browser to use (default: CHROME_PATH, or the one installed)')
    .option('--chrome-arg <arg>', 'pass an argument to the browser; repeatable', collect)
    .action(async (url: string, options: RecordOptions) => {
      const [{ record }, { interruptibly }] = await Promise.all([
        import('../record/index.js'),
        import('../interrupt.js'),
      ]);
      await interruptibly(async (signal) => {
        for await (const file of record(url, options, signal)) print(file);
      }).finally(exitSoon);
    });
}

/** A timer or a server that the user's script left open must not keep the command alive. */
function exitSoon(): void {
  setTimeout(() => process.exit(), 200).unref();
}

function pageUrl(value: string): string {
  if (/^(https?|file):\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError('Expected a URL that starts with http://, https:// or file://.');
}

function slowdown(value: string): number {
  const rate = Number(value);
  if (rate >= 1 && rate <= 100) return rate;
  throw new InvalidArgumentError('Expected a number from 1 to 100, such as 4.');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
