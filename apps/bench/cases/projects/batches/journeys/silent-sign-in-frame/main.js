import { createApp, h } from 'vue';
import { records } from './data.js';
import { checkSession } from './session.js';

const Timetable = () => [
  h('h1', 'Sailings from the north quay this week'),
  h(
    'table',
    records(20).map(({ name, owner }) => h('tr', [h('td', name), h('td', owner)])),
  ),
];

function mountTimetable() {
  createApp(Timetable).mount('#app');
}

fetch('/api/status');
checkSession().then(mountTimetable);
