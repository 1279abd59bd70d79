import { Sparkles, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWorkspace } from '../state/context.js';
import { IconButton } from '../ui/icon-button.js';
import { Spinner } from '../ui/pending.js';
import type { SliceDetails } from '../worker/details.js';

const MAX_LENGTH = 120;

/** The user's own words, or a model's, which they see before it is saved. */
export function LabelEditor({
  slice,
  label = '',
  onDone,
}: {
  slice: SliceDetails;
  label?: string;
  onDone(): void;
}) {
  const { labels, suggestLabel } = useWorkspace();
  const [draft, setDraft] = useState(label);
  const [isAsking, setAsking] = useState(false);

  function save(text: string) {
    labels.write(slice, text.trim());
    onDone();
  }

  async function suggest() {
    setAsking(true);
    const text = await suggestLabel(slice.key);
    if (text) setDraft(text);
    setAsking(false);
  }

  return (
    <form
      className="label-editor"
      onSubmit={(event) => {
        event.preventDefault();
        save(draft);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onDone();
      }}
    >
      <input
        // biome-ignore lint/a11y/noAutofocus: it appears because the user asked to type here
        autoFocus
        aria-label="Label"
        placeholder="What is this work?"
        maxLength={MAX_LENGTH}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
      <button
        type="button"
        className="button"
        title="Let the model write it"
        disabled={isAsking}
        onClick={suggest}
      >
        {isAsking ? <Spinner /> : <Sparkles />} Suggest
      </button>
      <button type="submit" className="button primary">
        Save
      </button>
      {label && <IconButton label="Remove the label" icon={Trash2} onClick={() => save('')} />}
    </form>
  );
}
