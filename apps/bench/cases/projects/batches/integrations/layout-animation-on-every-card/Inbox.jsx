import { motion } from 'framer-motion';
import { useState } from 'react';
import { records } from './data.js';

function UnreadBadge({ notices }) {
  return <h1>{notices.filter(({ amount }) => amount > 300).length} unread</h1>;
}

function NoticeCard({ notice, onDismiss }) {
  return (
    <motion.div layout className="card">
      <button id={`dismiss${notice.id}`} type="button" onClick={onDismiss}>
        Dismiss
      </button>
      {notice.owner}
    </motion.div>
  );
}

export function Inbox() {
  const [notices, setNotices] = useState(() => records(600));
  const dismiss = (gone) => setNotices(notices.filter((notice) => notice !== gone));
  return (
    <>
      <UnreadBadge notices={notices} />
      <div className="cards">
        {notices.map((notice) => (
          <NoticeCard key={notice.id} notice={notice} onDismiss={() => dismiss(notice)} />
        ))}
      </div>
    </>
  );
}
