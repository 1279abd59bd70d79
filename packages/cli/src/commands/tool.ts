import type { ToolDeclaration } from '@tracebrief/agent';
import type { Command } from 'commander';
import { CliError, causeOf } from '../errors.js';
import { type CommonOptions, TRACE_HELP, withCommonOptions } from '../options.js';
import { print } from '../output.js';

/** The libraries are slow to load, so they are loaded only when asked for. */
async function loadTools() {
  const [{ createRegistry }, { traceTools }] = await Promise.all([
    import('@tracebrief/agent'),
    import('@tracebrief/assistant/tools'),
  ]);
  return createRegistry(traceTools);
}

const EXAMPLE = `
Example:
  tracebrief tool trace.json.gz getEventByKey '{"key":"r0"}'`;

function usage({ name, description, parameters: { properties = {}, required } }: ToolDeclaration): string {
  const names = Object.keys(properties).map((each) => (required?.includes(each) ? each : `${each}?`));
  return `  ${name} {${names.join(', ')}}\n    ${description}`;
}

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new CliError(`The tool's arguments must be JSON, such as '{"key":"r0"}': ${causeOf(error)}`);
  }
}

export function addTool(program: Command): void {
  const command = program
    .command('tool')
    .description("print one tool's reply exactly as a model gets it")
    .argument('[trace]', TRACE_HELP)
    .argument('[name]', 'the tool')
    .argument('[json]', 'its arguments, as a JSON object', '{}')
    // Commander's own help cannot wait for the tools to load.
    .helpOption(false);

  withCommonOptions(command)
    .option('-h, --help', 'display help and list the tools')
    .action(
      async (
        path: string | undefined,
        name: string | undefined,
        json: string,
        options: CommonOptions & { help?: boolean },
      ) => {
        const args = parseArguments(json);
        const [tools, { loadSession }] = await Promise.all([loadTools(), import('../load.js')]);
        if (options.help || path === undefined) {
          return print(
            [command.helpInformation(), 'Tools:', ...tools.declarations.map(usage), EXAMPLE].join('\n'),
          );
        }
        if (name === undefined || !tools.get(name)) {
          const names = tools.declarations.map((tool) => tool.name);
          throw new CliError(
            `${name === undefined ? 'Name a tool' : `No tool "${name}"`}. The tools are ${names.join(', ')}.`,
          );
        }
        const { text, isError } = await tools.call(name, args, await loadSession(path, options));
        if (isError) throw new CliError(text);
        print(text);
      },
    );
}
