import { Search as SearchIcon } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useEngine, useWorkspace } from '../state/context.js';
import { count, duration } from '../ui/format.js';
import { Pending } from '../ui/pending.js';
import { Stepper } from '../ui/stepper.js';
import type { Hit } from '../worker/search.js';

export const SEARCH_BOX = 'search';

function HitRow({ hit, isCurrent, onSelect }: { hit: Hit; isCurrent: boolean; onSelect(): void }) {
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  return (
    <li>
      <button ref={row} type="button" className="hit" aria-current={isCurrent} onClick={onSelect}>
        <strong>{hit.name}</strong> <span>{hit.time > 0 && duration(hit.time)}</span>{' '}
        <small>{hit.place}</small> <small>{hit.count > 1 && `×${count(hit.count)}`}</small>
      </button>
    </li>
  );
}

/** A search box, with its hits in place of `children` while it holds a query. */
export function Search({ children }: { children: ReactNode }) {
  const { goTo } = useWorkspace();
  const [typed, setTyped] = useState('');
  const [current, setCurrent] = useState<string>();
  const query = typed.trim();
  const { data, error } = useEngine(async (engine) => (query ? engine.search(query) : undefined), [query]);
  const hits = data?.groups.flatMap((group) => group.hits) ?? [];
  const position = hits.findIndex(({ key }) => key === current);

  function show({ key }: Hit) {
    setCurrent(key);
    goTo(key);
  }

  function step(by: -1 | 1) {
    const hit = hits.at(position < 0 && by < 0 ? -1 : (position + by) % hits.length);
    if (hit && data?.query === query) show(hit);
  }

  return (
    <>
      <search className="search">
        <SearchIcon />
        <input
          id={SEARCH_BOX}
          type="search"
          aria-label="Search"
          placeholder="Function, package, URL or timing"
          spellCheck={false}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setCurrent(undefined);
          }}
          onKeyDown={(event) => {
            const by = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
            if (!by) return;
            event.preventDefault();
            step(by as -1 | 1);
          }}
        />
        {!query && <kbd>/</kbd>}
        {query && hits.length > 0 && (
          <Stepper noun="hit" onStep={step}>
            {position >= 0 && `${position + 1} of `}
            {hits.length}
          </Stepper>
        )}
      </search>
      {query && (
        <section className="summary-body" aria-label="Hits" aria-busy={data?.query !== query}>
          {!data && <Pending error={error} />}
          {data?.groups.length === 0 && <p className="empty">Nothing matches “{data.query}”.</p>}
          {data?.groups.map(({ title, count: all, hits }) => (
            <div key={title}>
              <div className="section-head">
                <h2>{title}</h2>
                <span className="muted">
                  {all > hits.length ? `the longest ${hits.length} of ${count(all)}` : all}
                </span>
              </div>
              <ul>
                {hits.map((hit) => (
                  <HitRow
                    key={hit.key}
                    hit={hit}
                    isCurrent={hit.key === current}
                    onSelect={() => show(hit)}
                  />
                ))}
              </ul>
            </div>
          ))}
        </section>
      )}
      <div className="summary-body" hidden={query !== ''}>
        {children}
      </div>
    </>
  );
}
