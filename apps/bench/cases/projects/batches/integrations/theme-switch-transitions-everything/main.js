import { h, render } from 'preact';
import { useState } from 'preact/hooks';
import { records } from './data.js';

function ThemeSwitch() {
  const [isDark, setDark] = useState(false);
  const onClick = () => setDark(document.body.classList.toggle('dark'));
  return h('button', { id: 'theme', onClick }, isDark ? 'Light' : 'Dark');
}

function Sailing({ id, name, owner, amount }) {
  return h(
    'tr',
    null,
    h('td', null, h('a', { href: `/sailings/${id}` }, name)),
    h('td', null, h('b', null, owner)),
    h('td', null, amount),
  );
}

const sailings = records(300).map((sailing) => h(Sailing, sailing));
render(
  [h('h1', null, 'Timetable'), h(ThemeSwitch), h('table', null, h('tbody', null, sailings))],
  document.getElementById('app'),
);
