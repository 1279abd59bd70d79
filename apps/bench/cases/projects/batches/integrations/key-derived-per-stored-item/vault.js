import CryptoJS from 'crypto-js';

const SALT = 'harbourline';

function deriveKey() {
  return CryptoJS.PBKDF2(navigator.userAgent, SALT, { keySize: 8, iterations: 1000 });
}

export function sealDraft(draft) {
  const key = deriveKey();
  const iv = CryptoJS.lib.WordArray.random(16);
  localStorage.setItem(`draft${draft.id}`, `${iv}:${CryptoJS.AES.encrypt(draft.note, key, { iv })}`);
}
