import { CitedText } from '../ui/citations.js';

/** The library's words, a line a paragraph, with each link of a chain on a line of its own. */
export function Report({ text }: { text: string }) {
  return (
    <div className="report">
      {text.split('\n').map((line, at) => {
        const [, indent, heading, rest] = /^(?:( *)- )?([A-Z][A-Za-z ]{1,24}:(?= |$))?(.*)/s.exec(line) ?? [];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
          <p key={at} data-bullet={indent !== undefined} style={{ '--depth': indent?.length }}>
            {heading && <b>{heading}</b>}
            <CitedText text={rest.replaceAll(' > ', '\n→ ')} />
          </p>
        );
      })}
    </div>
  );
}
