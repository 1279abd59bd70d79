import { For } from 'solid-js';
import html from 'solid-js/html';
import { render } from 'solid-js/web';
import { tasks, toggleTask } from './tasks.js';

function TaskRow(task) {
  return html`<div>
    <button id=${`done-${task.id}`} onClick=${() => toggleTask(task.id)}>${task.done ? 'Undo' : 'Done'}</button>
    <b>${task.name}</b> <span>${task.note}</span> <input value=${task.owner} />
  </div>`;
}

function Progress() {
  return html`<p>${() => tasks().filter((task) => task.done).length} done</p>`;
}

render(
  () => html`<h1>Refit tasks</h1><${Progress} /><section><${For} each=${tasks}>${TaskRow}<//></section>`,
  document.querySelector('#app'),
);
