import * as Tabs from '@radix-ui/react-tabs';
import { plural } from '@tracebrief/assistant/internal';
import type { TreeFormat } from '@tracebrief/serialize';
import { count, percent } from '../ui/format.js';
import { SCROLLABLE } from '../ui/scrollable.js';
import type { TreeView } from '../worker/model-view.js';

const ABOUT: Partial<Record<TreeFormat, string>> = {
  json: 'An object for each node.',
  keyed: 'A block for each node, and each URL listed once.',
  'keyed-ids': 'Children by id, without their names.',
  'keyed-ranges': 'Breadth-first ids, so that children are a range.',
  compact: 'No field names: a line for each node.',
  outline: 'Depths in place of ids.',
};

export function Formats({ tree: { formats, nodes, sentAs } }: { tree: TreeView }) {
  const most = Math.max(...formats.map(({ tokens }) => tokens));
  return (
    <section aria-labelledby="formats">
      <h2 id="formats">One call tree, every format</h2>
      <p className="muted">
        This task, folded to {plural(nodes.length, 'row')}. The bars are estimated tokens.
      </p>
      <Tabs.Root className="formats" defaultValue={sentAs} orientation="vertical">
        <Tabs.List className="bars" aria-label="Formats">
          {formats.map(({ format, tokens }) => (
            <Tabs.Trigger key={format} value={format} className="bar" data-sent={format === sentAs}>
              <code>{format}</code> <i style={{ '--share': percent(tokens, most) }} />{' '}
              <b>≈ {count(tokens)}</b>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {formats.map(({ format, text }) => (
          <Tabs.Content key={format} value={format} className="format">
            <p>
              {ABOUT[format]} {format === sentAs && <b>The model gets this format.</b>}
            </p>
            <pre {...SCROLLABLE}>{text}</pre>
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </section>
  );
}
