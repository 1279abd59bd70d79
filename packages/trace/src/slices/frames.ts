import type { Frame, FrameId } from '../model.js';

/** One thread's distinct frames. */
export class FrameTable {
  readonly frames: Frame[] = [];
  private readonly ids = new Map<string, FrameId>();

  idOf({
    kind,
    name,
    detail = '',
    url = '',
    line = -1,
    column = -1,
    scriptId = 0,
  }: Pick<Frame, 'kind' | 'name'> & Partial<Frame>): FrameId {
    // A script with a URL is the same script after a reload, although V8 gives it a new id.
    const key = `${kind} ${line} ${column} ${name.length} ${detail.length} ${name}${detail}${url || scriptId}`;
    let id = this.ids.get(key);
    if (id === undefined) {
      id = (this.frames.push({ kind, name, detail, url, line, column, scriptId }) - 1) as FrameId;
      this.ids.set(key, id);
    }
    return id;
  }
}
