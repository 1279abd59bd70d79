import AES from 'crypto-js/aes.js';
import PBKDF2 from 'crypto-js/pbkdf2.js';

function deriveStorageKey() {
  return PBKDF2(navigator.userAgent, 'log-book', { keySize: 8, iterations: 80000 }).toString();
}

const key = deriveStorageKey();

export function saveDraft(text) {
  const stored = AES.encrypt(text, key).toString();
  localStorage.setItem('draft', stored);
}
