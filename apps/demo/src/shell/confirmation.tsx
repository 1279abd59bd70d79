import { useStore } from 'zustand';
import { useApp } from '../state/context.js';
import { Dialog } from '../ui/dialog.js';

/** Asks before work is lost. */
export function Confirmation() {
  const { store, confirm } = useApp();
  const asked = useStore(store, (state) => state.confirmation);
  if (!asked) return null;
  return (
    <Dialog title={asked.title} onSubmit={asked.proceed} onClose={() => confirm(undefined)}>
      <p className="muted">{asked.text}</p>
      <footer>
        <button
          type="button"
          className="button"
          onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
        >
          Cancel
        </button>
        <button type="submit" className="button primary">
          {asked.action}
        </button>
      </footer>
    </Dialog>
  );
}
