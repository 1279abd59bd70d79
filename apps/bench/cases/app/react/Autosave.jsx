import { useEffect } from 'react';
import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const library = createEpisodes(9000);

function useDraftBackup(isEditing) {
  useEffect(() => {
    if (!isEditing) return;
    const drafts = Array.from({ length: 40 }, () => JSON.parse(JSON.stringify(library)));
    sessionStorage.setItem('drafts', drafts.length);
  }, [isEditing]);
}

export default function Autosave() {
  const [isEditing, toggle] = useToggle();
  useDraftBackup(isEditing);
  return (
    <button type="button" id="go" onClick={toggle}>
      {isEditing ? 'Done' : 'Edit'}
    </button>
  );
}
