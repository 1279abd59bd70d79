import { matchSorter } from 'match-sorter';
import { createEffect, createMemo, createSignal } from 'solid-js';
import h from 'solid-js/h';
import { records } from './data.js';

const vessels = records(1200);

function rankVessels(query) {
  return query ? matchSorter(vessels, query, { keys: ['name', 'owner'] }) : vessels;
}

function rememberQuery(query) {
  sessionStorage.setItem('query', query);
}

export function VesselSearch() {
  const [query, setQuery] = createSignal('');
  const matches = () => rankVessels(query());
  createEffect(() => rememberQuery(query()));
  const rows = Array.from({ length: 30 }, (_, place) => h('li', () => matches()[place]?.name));
  return h(
    'div',
    h('h1', 'Vessels'),
    h('input', { id: 'query', onInput: (event) => setQuery(event.target.value) }),
    h('ol', rows),
  )();
}
