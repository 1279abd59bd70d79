import { useJson } from './hooks.js';

export default function StormWarning() {
  const warning = useJson('/api/warnings');
  return warning ? (
    <aside className="storm" style={{ height: 320 }}>
      {warning.text}
    </aside>
  ) : null;
}
