import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../state/context.js';
import { IconButton } from '../ui/icon-button.js';
import { Spinner } from '../ui/pending.js';

/** An error stays until it is dismissed. */
const GOOD_NEWS_MS = 4000;

export function Loading({ name, fraction }: { name: string; fraction: number }) {
  const { cancelOpening } = useApp();
  const isRead = fraction >= 1;
  return (
    <div className="loading">
      <Spinner />
      <span role="status">
        {isRead ? 'Analysing' : 'Reading'} <b>{name}</b>
      </span>
      <span className="muted">{Math.floor(fraction * 100)}%</span>
      <button type="button" className="button" onClick={cancelOpening}>
        Cancel
      </button>
      <progress aria-label="Share of the file that has been read" value={fraction} />
    </div>
  );
}

export function NoticeBar() {
  const { store, dismissNotice } = useApp();
  const notice = useStore(store, (state) => state.notice);
  useEffect(() => {
    if (notice?.tone !== 'info') return;
    const timer = setTimeout(dismissNotice, GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [notice, dismissNotice]);
  if (!notice) return null;
  const isError = notice.tone === 'error';
  return (
    <div className="notice" data-tone={isError ? 'poor' : 'good'} role={isError ? 'alert' : 'status'}>
      {isError ? <CircleAlert /> : <CircleCheck />}
      <p>{notice.text.replaceAll('`', '')}</p>
      <IconButton label="Dismiss" icon={X} onClick={dismissNotice} />
    </div>
  );
}
