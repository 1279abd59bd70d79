import { createRegistry, defineTool } from '@tracebrief/agent';
import { expect, test } from 'vitest';
import { z } from 'zod';

const repeat = defineTool({
  name: 'repeat',
  description: 'Repeats a word.',
  input: z.object({
    word: z.string().max(5000).describe('Any word'),
    times: z.number().int().positive().default(2),
    case: z.enum(['upper', 'lower']).optional(),
    tags: z.array(z.literal('x')).optional(),
  }),
  run({ word, times }, separator: string) {
    if (word === 'boom') throw new Error('it broke');
    return Array(times).fill(word).join(separator);
  },
});
const registry = createRegistry([repeat]);
const call = (args: unknown, name = 'repeat') => registry.call(name, args, '-');

test('a declaration keeps only the keywords that every provider takes', () => {
  expect(registry.declarations[0].parameters).toEqual({
    type: 'object',
    properties: {
      word: { type: 'string', description: 'Any word' },
      times: { type: 'integer' },
      case: { type: 'string', enum: ['upper', 'lower'] },
      tags: { type: 'array', items: { type: 'string', enum: ['x'] } },
    },
    required: ['word'],
  });
});

test.each([
  ['union', z.union([z.string(), z.number()])],
  ['nullable', z.string().nullable()],
  ['record', z.record(z.string(), z.string())],
  ['tuple', z.tuple([z.string()])],
  ['nested object', z.object({ a: z.string() })],
])('a %s is refused when the registry is made', (_, field) => {
  expect(() => createRegistry([{ ...repeat, input: z.object({ field }) } as any])).toThrow(
    'repeat.field must be',
  );
});

test("an array's items may be objects", () => {
  const input = z.object({ steps: z.array(z.object({ to: z.string().min(1), ms: z.number().optional() })) });
  expect(createRegistry([{ ...repeat, input } as any]).declarations[0].parameters.properties).toEqual({
    steps: {
      type: 'array',
      items: {
        type: 'object',
        properties: { to: { type: 'string' }, ms: { type: 'number' } },
        required: ['to'],
      },
    },
  });
});

test('bad and duplicate names are refused', () => {
  expect(() => createRegistry([{ ...repeat, name: '1 two' }])).toThrow('Tool name');
  expect(() => createRegistry([repeat, repeat])).toThrow('Two tools');
});

test('defaults apply, also for null, and the tool gets its context', async () => {
  expect(await call({ word: 'a', times: null })).toEqual({ text: 'a-a' });
});

test.each([
  [{ word: 'a', times: 0 }, 'times: Too small'],
  [{ word: 'a', count: 3 }, 'Unrecognized key: "count"'],
  [undefined, 'word: Invalid input'],
  ['{"word":', 'It takes a JSON object {word, times, case, tags}'],
  [{ word: 'boom' }, 'repeat failed: it broke'],
])('%j comes back as an error that says what is wrong', async (args, text) => {
  expect(await call(args)).toEqual({ isError: true, text: expect.stringContaining(text) });
});

test('an unknown tool is answered with the known ones', async () => {
  expect((await call({}, 'toString')).text).toBe('No tool "toString". The tools are repeat.');
});
