import { declare, type ToolDeclaration } from './declaration.js';
import { type Tool, type ToolResult, toolError } from './tool.js';

export interface Registry<Context> {
  /** In the order given, so that the prefix of a request stays the same. */
  readonly declarations: readonly ToolDeclaration[];
  get(name: string): Tool<Context> | undefined;
  /** Never rejects: an unknown name, bad arguments and a throwing tool all become an error result. */
  call(name: string, args: unknown, context: Context, signal?: AbortSignal): Promise<ToolResult>;
}

export function createRegistry<Context>(tools: readonly Tool<Context>[]): Registry<Context> {
  const byName = new Map<string, Tool<Context>>();
  for (const tool of tools) {
    if (byName.has(tool.name)) throw new Error(`Two tools are named "${tool.name}".`);
    byName.set(tool.name, tool);
  }
  return {
    declarations: tools.map(declare),
    get: (name) => byName.get(name),
    async call(name, args, context, signal) {
      const tool = byName.get(name);
      if (!tool) {
        return toolError(`No tool ${JSON.stringify(name)}. The tools are ${[...byName.keys()].join(', ')}.`);
      }
      try {
        // Strict, because a misspelt optional argument would otherwise give a plausible wrong reply.
        const parsed = tool.input.strict().safeParse(withoutNulls(args));
        if (!parsed.success) return badArguments(tool, parsed.error.issues);
        const result = await tool.run(parsed.data, context, signal);
        return typeof result === 'string' ? { text: result } : result;
      } catch (error) {
        return toolError(`${name} failed: ${error instanceof Error ? error.message : String(error)}`);
      }
    },
  };
}

/** Models often write null for an argument that they mean to leave out. */
function withoutNulls(args: unknown): unknown {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return args ?? {};
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}

function badArguments(
  { name, input }: Tool<never>,
  issues: readonly { path: PropertyKey[]; message: string }[],
): ToolResult {
  const problems = issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ` : '') + message);
  const names = Object.keys(input.shape).join(', ');
  return toolError(`Bad arguments for ${name}. ${problems.join('; ')}. It takes a JSON object {${names}}.`);
}
