import { type Command, InvalidArgumentError, Option } from 'commander';
import { CliError } from '../errors.js';
import { wholeNumber } from '../options.js';
import { print } from '../output.js';
import { MAX_CPU_RATE, NETWORK_PRESETS, type RecordOptions, WAIT_DEFAULTS } from '../record/options.js';

export function addRecord(program: Command): void {
  const command = program
    .command('record')
    .description('record a trace of a page with your installed Chrome, or the CPU profile of a Node command')
    .usage('[options] <url> [head-url]\n       tracebrief record [options] -- <command...>')
    .argument('<url...>', 'the page to load; two are recorded in turns, into the folders base and head')
    .requiredOption('-o, --output <file>', 'where to write the trace; gzipped if it ends in .gz')
    .option('--runs <n>', 'record n times, into FILE-1.json, FILE-2.json, ...', wholeNumber(1), 1)
    .option('--script <file>', 'after the load, run this Puppeteer module or DevTools Recorder flow')
    .option('--setup <file>', 'run this module or flow before the recording, such as a login')
    .option('--storage-state <file>', 'start with the cookies and local storage that Playwright saved')
    .option('--skip-load', 'start recording after the page has loaded')
    .option('--cpu <rate>', 'slow the CPU down this many times', slowdown)
    .addOption(new Option('--network <preset>', 'throttle the network').choices(Object.keys(NETWORK_PRESETS)))
    .option('--mobile', "use a phone's viewport, touch and user agent")
    .option('--screenshots', 'include the filmstrip that DevTools shows')
    .option(
      '--wait <ms>',
      'how long the page must be quiet to count as done',
      wholeNumber(0),
      WAIT_DEFAULTS.wait,
    )
    .option(
      '--timeout <ms>',
      'limit for the load, for the page to go quiet, and for each wait in the script',
      wholeNumber(1),
      WAIT_DEFAULTS.timeout,
    )
    .option('--headed', 'show the browser window');

  withBrowserOptions(command).action(async (words: string[], options: RecordOptions) => {
    const isCommand = process.argv.includes('--') && !isPageUrl(words[0]);
    if (isCommand) refusePageOptions(command);
    else checkUrls(words);
    const record = isCommand
      ? (await import('../record/profile.js')).recordCommand
      : (await import('../record/index.js')).recordUrls;
    const { interruptibly } = await import('../interrupt.js');
    await interruptibly(async (signal) => {
      for await (const file of record(words, options, signal)) print(file);
    }).finally(exitSoon);
  });
}

export const withBrowserOptions = (command: Command): Command =>
  command
    .option('--chrome <path>', 'the browser to use (default: CHROME_PATH, or the one installed)')
    .option('--chrome-arg <arg>', 'pass an argument to the browser; repeatable', collect);

/** A timer or a server that the user's script left open must not keep the command alive. */
function exitSoon(): void {
  setTimeout(() => process.exit(), 200).unref();
}

const isPageUrl = (value: string) => /^(https?|file):\/\//i.test(value) && URL.canParse(value);

function checkUrls(urls: string[]): void {
  const wrong = urls.find((url) => !isPageUrl(url));
  if (wrong !== undefined) {
    throw new CliError(
      `${wrong}: expected a URL that starts with http://, https:// or file://, or -- before a command.`,
    );
  }
  if (urls.length > 2) throw new CliError('Give one URL, or two: the base and the head.');
}

function refusePageOptions(command: Command): void {
  const given = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  const forPages = given.find(({ long }) => long !== '--output' && long !== '--runs');
  if (forPages) throw new CliError(`${forPages.long} is for a page, not for a command.`);
}

function slowdown(value: string): number {
  const rate = Number(value);
  if (rate >= 1 && rate <= MAX_CPU_RATE) return rate;
  throw new InvalidArgumentError(`Expected a number from 1 to ${MAX_CPU_RATE}, such as 4.`);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
