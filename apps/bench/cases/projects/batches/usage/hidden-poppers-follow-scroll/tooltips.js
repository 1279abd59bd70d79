import { createPopper } from '@popperjs/core';

export function attachTooltip(button) {
  const tip = document.createElement('div');
  tip.textContent = button.dataset.note;
  tip.style.cssText = 'position:absolute;visibility:hidden';
  button.after(tip);
  button.addEventListener('focus', () => tip.style.setProperty('visibility', 'visible'));
  button.addEventListener('blur', () => tip.style.setProperty('visibility', 'hidden'));
  createPopper(button, tip, { placement: 'left' });
}
