import { createComponent, createSignal, For } from 'solid-js';
import { insert, render, template } from 'solid-js/web';
import { records } from './data.js';

const [berths, setBerths] = createSignal(records(4000));
const emptyRow = template('<li><b></b><span></span>');

function BerthRow(props) {
  const row = emptyRow();
  insert(row.firstChild, () => props.berth.name);
  insert(row.lastChild, () => props.berth.owner);
  return row;
}

function BerthList() {
  return createComponent(For, {
    get each() {
      return berths();
    },
    children: (berth) => createComponent(BerthRow, { berth }),
  });
}

render(BerthList, document.getElementById('berths'));
document.getElementById('refresh').onclick = () => setBerths(berths().map((berth) => ({ ...berth })));
