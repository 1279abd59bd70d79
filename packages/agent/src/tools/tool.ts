import type { z } from 'zod';

export interface ToolResult {
  /** What the model reads. */
  readonly text: string;
  /** For the caller's interface. It never reaches the model. */
  readonly data?: unknown;
  readonly isError?: boolean;
}

export interface Tool<Context = unknown, Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  /**
   * A flat object of strings, numbers, booleans, enums and arrays of those or of such objects. Bounds and
   * defaults are enforced but not declared, since some servers drop them: state them in the descriptions.
   */
  readonly input: Input;
  /** Set where the same arguments can give another reply, so that a repeated call runs again. */
  readonly volatile?: boolean;
  run(
    args: z.output<Input>,
    context: Context,
    signal?: AbortSignal,
  ): string | ToolResult | Promise<string | ToolResult>;
}

/** Types a tool's arguments from its schema. */
export function defineTool<Input extends z.ZodObject, Context = unknown>(
  tool: Tool<Context, Input>,
): Tool<Context, Input> {
  return tool;
}

/** A failure that the model can correct: say what to do next. */
export function toolError(text: string): ToolResult {
  return { text, isError: true };
}
