import { z } from 'zod';
import type { Tool } from './tool.js';

/** The part of JSON Schema that Gemini, Ollama, llama.cpp and LM Studio all take. */
export type PortableSchema = {
  type: string;
  description?: string;
  enum?: unknown[];
  items?: PortableSchema;
  properties?: Record<string, PortableSchema>;
  required?: string[];
};

export interface ToolDeclaration {
  readonly name: string;
  readonly description: string;
  readonly parameters: PortableSchema;
}

const NAME = /^[A-Za-z_][\w-]{0,63}$/;
const SCALARS = new Set(['string', 'number', 'integer', 'boolean']);

/** Throws on a tool that some provider would refuse, so that its author finds out before a user does. */
export function declare({ name, description, input }: Tool<never>): ToolDeclaration {
  if (!NAME.test(name)) {
    throw new Error(`Tool name "${name}" must be up to 64 letters, digits, _ or -, starting with a letter.`);
  }
  return { name, description, parameters: portableObject(z.toJSONSchema(input, { io: 'input' }), name) };
}

function portableObject(
  { properties = {}, required }: z.core.JSONSchema.JSONSchema,
  path: string,
): PortableSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(
      Object.entries(properties).map(([key, schema]) => [key, portable(schema, `${path}.${key}`)]),
    ),
    ...(required?.length ? { required } : {}),
  };
}

function portable(
  schema: z.core.JSONSchema._JSONSchema | unknown[] | undefined,
  path: string,
  isItem = false,
): PortableSchema {
  if (typeof schema === 'object' && !Array.isArray(schema)) {
    const { type, description } = schema;
    const described = description ? { description } : {};
    if (type === 'array') return { type, ...described, items: portable(schema.items, path, true) };
    if (isItem && schema.properties) return { ...portableObject(schema, path), ...described };
    if (typeof type === 'string' && SCALARS.has(type)) {
      const choices = schema.const === undefined ? schema.enum : [schema.const];
      return { type, ...described, ...(choices && { enum: choices }) };
    }
  }
  throw new Error(`${path} must be a string, number, boolean, enum, or an array of those or of objects.`);
}
