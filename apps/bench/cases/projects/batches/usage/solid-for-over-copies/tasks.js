import { createSignal } from 'solid-js';
import { records } from './data.js';

const [tasks, setTasks] = createSignal(records(1000));

export { tasks };

export function toggleTask(id) {
  setTasks((all) => all.map((task) => ({ ...task, done: task.id === id ? !task.done : task.done })));
}
