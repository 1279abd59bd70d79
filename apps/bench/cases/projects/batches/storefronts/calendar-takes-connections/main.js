import { h, render } from 'preact';

const freeNights = new Map();

function Cottage({ name, photo }) {
  return [h('h1', null, name), h('img', { class: 'hero', src: photo, alt: '' })];
}

function loadCalendar() {
  for (let month = 1; month <= 12; month++) {
    fetch(`/api/availability/${month}`)
      .then((response) => response.json())
      .then(({ free }) => freeNights.set(month, free));
  }
}

async function loadCottage() {
  const cottage = await (await fetch('/api/cottage')).json();
  render(h(Cottage, cottage), document.querySelector('#app'));
}

loadCalendar();
loadCottage();
