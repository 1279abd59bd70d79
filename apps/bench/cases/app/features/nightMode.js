import { addButton } from '../controls.js';

export function mount(stage) {
  const rules = Array.from(
    { length: 260 },
    (_, n) => `.night :nth-child(${n + 2}n) > :not([data-k="${n}"]) { color: #eee }`,
  );
  stage.style.cssText = 'height: 200px; overflow: hidden';
  stage.innerHTML = `<style>${rules.join('')}</style>${`<div>${'<p><b>a</b><i>b</i></p>'.repeat(50)}</div>`.repeat(110)}`;
  addButton('night', function toggleNightMode() {
    document.body.classList.toggle('night');
  });
}
