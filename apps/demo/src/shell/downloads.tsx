import { toMs } from '@tracebrief/trace';
import { Download, FileArchive, FileText, type LucideIcon, Tags } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useApp, useWorkspace, useWorkspaceState } from '../state/context.js';
import { messageOf } from '../ui/format.js';
import { Spinner } from '../ui/pending.js';

const MENU = 'downloads';
/** Long enough for a browser to have begun saving. */
const KEEP_URL_MS = 60_000;

function save(name: string, blob: Blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

interface ItemProps {
  title: string;
  about: string;
  icon: LucideIcon;
  /** Of the file's name, after the trace's. */
  ending: string;
  disabled?: boolean;
  write(): Promise<Blob>;
}

function Item({ title, about, icon: Icon, ending, disabled, write }: ItemProps) {
  const { fail } = useApp();
  const { name } = useWorkspace();
  const [isWriting, setWriting] = useState(false);

  async function download() {
    setWriting(true);
    try {
      save(name.replace(/(\.json|\.cpuprofile)?(\.gz)?$/, ending), await write());
    } catch (error) {
      fail(`Cannot write the ${title.toLowerCase()}: ${messageOf(error)}`);
    }
    setWriting(false);
    document.getElementById(MENU)?.hidePopover();
  }

  return (
    <button type="button" className="download" disabled={disabled || isWriting} onClick={download}>
      {isWriting ? <Spinner /> : <Icon />} <strong>{title}</strong> <small>{about}</small>
    </button>
  );
}

const CHOICES = {
  isCut: 'Only the range on screen',
  sources: 'With source text',
  screenshots: 'With screenshots, which cannot be redacted',
};

function Export() {
  const { engine, labels, viewport } = useWorkspace();
  const { kind, screenshots: shots } = useWorkspaceState((state) => state.overview);
  const [chosen, choose] = useState({ isCut: false, sources: false, screenshots: false });
  const isOffered = { isCut: true, sources: kind === 'page', screenshots: shots.length > 0 };

  function write() {
    const { isCut, ...options } = chosen;
    const { start, end } = viewport.store.getState();
    const window = isCut ? { startMs: toMs(start), endMs: toMs(end) } : undefined;
    return engine.export({ ...options, window }, labels.store.getState().labels);
  }

  return (
    <>
      <Item
        title="Export"
        about="A small trace for someone else, with the findings and your labels. DevTools opens it."
        icon={FileArchive}
        ending=".export.json.gz"
        write={write}
      />
      {(Object.keys(CHOICES) as (keyof typeof CHOICES)[])
        .filter((choice) => isOffered[choice])
        .map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={chosen[choice]}
              onChange={({ target }) => choose({ ...chosen, [choice]: target.checked })}
            />
            {CHOICES[choice]}
          </label>
        ))}
    </>
  );
}

export function Downloads() {
  const { engine, labels } = useWorkspace();
  const written = useStore(labels.store, (state) => state.labels);

  async function writeLabels() {
    const list = await engine.labelList(written);
    labels.markSaved();
    return list;
  }

  return (
    <>
      <button type="button" className="button quiet" title="Download" popoverTarget={MENU}>
        <Download /> <span className="if-wide">Download</span>
      </button>
      <div id={MENU} className="popover downloads" popover="auto">
        <Item
          title="Report"
          about="The diagnosis as one offline page, for a ticket"
          icon={FileText}
          ending=".report.html"
          write={() => engine.report()}
        />
        <Export />
        <Item
          title="Labels"
          about={
            written.length > 0
              ? 'A list of them, each with its call and its time'
              : 'None yet: select a call, then Label'
          }
          icon={Tags}
          ending=".labels.txt"
          disabled={written.length === 0}
          write={writeLabels}
        />
        <small>Credentials and personal data are redacted in each.</small>
      </div>
    </>
  );
}
