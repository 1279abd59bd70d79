// A Vue list of messages in Markdown, whose four folders are opened in turn. The build sets the process.env values.
import { marked } from 'marked';
import { createApp, h, ref } from 'vue';
import { markdown, records } from '../common/data.js';

const FOLDERS = ['name', 'owner', 'amount', 'time'];
const messages = Object.fromEntries(
  ['inbox', ...FOLDERS].map((folder) => [
    folder,
    records(process.env.ROWS).map((record) => ({ ...record, body: markdown(1) })),
  ]),
);

function countDuplicates(rows) {
  let count = 0;
  for (const { note } of rows)
    for (const other of messages.inbox.slice(0, process.env.CHECKS))
      if (other.body.toUpperCase().includes(note.toUpperCase())) count++;
  return count;
}

const Message = {
  props: ['message'],
  render() {
    const { name, owner, time, body } = this.message;
    let html = '';
    for (let parse = 0; parse < process.env.PARSES; parse++) html = marked.parse(body);
    return h('article', { style: 'border: 1px solid #ccc; margin: 4px; padding: 8px' }, [
      h('header', { style: 'display: flex; gap: 8px' }, [
        h('b', owner),
        h('span', name),
        h('time', new Date(time).toLocaleDateString('en-GB')),
      ]),
      h('div', { innerHTML: html }),
      ...Array.from({ length: process.env.BLANKS }, () => h('span')),
    ]);
  },
};

createApp({
  setup() {
    const open = ref('inbox');
    const show = (folder) => () => {
      open.value = folder;
    };
    return () => {
      const rows = messages[open.value];
      return h('main', [
        h('h1', 'Messages'),
        h('p', `Quoted: ${process.env.CHECKS > 0 ? countDuplicates(rows) : 'not checked'}`),
        ...FOLDERS.map((id) => h('button', { id, onClick: show(id) }, `Folder ${id}`)),
        h(
          'section',
          { key: open.value },
          rows.map((message) => h(Message, { key: message.id, message })),
        ),
      ]);
    };
  },
}).mount('#app');
