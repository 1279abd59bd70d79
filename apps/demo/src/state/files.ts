import { plural } from '@tracebrief/assistant/internal';
import type { Added, Fault } from '../worker/added-files.js';

const NAMED_FILES = 4;

const FAULTS: Record<Fault, string> = {
  notMap: 'it is not a source map',
  notScript: 'it is not a script',
  ambiguous: 'two files or two scripts share its name',
  unmatched: 'no script in the trace has its name',
};

export interface Notice {
  readonly tone: 'error' | 'info';
  readonly text: string;
}

/** A source map or a script. Any other file is taken for a trace. */
export const isCode = ({ name }: { name: string }): boolean => /\.(map(\.json)?|[cm]?[jt]sx?)$/.test(name);

async function codeIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    if (!isCode(entry)) return [];
    return [
      await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    const wanted = entries.filter(({ name }) => name !== 'node_modules' && name !== '.git');
    files.push(...(await Promise.all(wanted.map(codeIn))).flat());
  }
}

/** The files of a drop, with the maps and scripts in its folders. Call it during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? codeIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** A build has many files that one recording never ran, so those are a fault only if nothing was added. */
export function codeNotice({ count, leftOut }: Added): Notice {
  const faulty = leftOut.filter(({ fault }) => count === 0 || fault !== 'unmatched');
  const unused = leftOut.length - faulty.length;
  const sentences = Object.entries(FAULTS).flatMap(([fault, why]) => {
    const names = [...new Set(faulty.filter((file) => file.fault === fault).map(({ name }) => name))];
    const more = names.length > NAMED_FILES ? ` and ${names.length - NAMED_FILES} more` : '';
    return names.length > 0 ? `Left out, as ${why}: ${names.slice(0, NAMED_FILES).join(', ')}${more}.` : [];
  });
  if (unused > 0) sentences.unshift(`${plural(unused, 'other')} matched no script in the trace.`);
  if (count > 0) sentences.unshift(`Added ${plural(count, 'file')}.`);
  return { tone: faulty.length > 0 ? 'error' : 'info', text: sentences.join(' ') };
}
