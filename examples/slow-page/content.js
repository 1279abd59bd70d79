// The shop's made-up data and its one picture.
let seed = 7;
const random = (limit) => {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
};
const pick = (list) => list[random(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const PARTS = ['The fly', 'The porch', 'Every zip', 'The floor', 'The inner', 'Each pole', 'The stuff sack'];
const VERDICTS = ['stayed dry', 'held firm', 'packed small', 'felt roomy', 'dried quickly', 'rattled loudly'];
const TRIPS = ['in driving rain', 'on a windy ridge', 'after ten nights', 'beside the lake', 'in early snow'];
const sentence = () => `${pick(PARTS)} ${pick(VERDICTS)} ${pick(TRIPS)}.`;

export const reviews = times(8000, (id) => ({ id, text: times(10, sentence).join(' ') }));

export const product = {
  name: 'Kestrel 2',
  price: 349,
  topics: ['Waterproof in heavy rain', 'Packs small', 'Easy to pitch'],
};

const star = () => `<circle cx="${random(840)}" cy="${random(260)}" r="0.${3 + random(7)}" fill="#fff"/>`;
const pine = () => `<path d="M${random(840)} ${350 + random(50)}l12 42h-24z" fill="#12302b"/>`;
export const photo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 525">
<path d="M0 0h840v525H0z" fill="#27406b"/>${times(300, star).join('')}
<path d="M0 380 190 170l150 150 170-200 330 280v125H0z" fill="#4b6485"/>
<path d="M0 400h840v125H0z" fill="#1d4a3f"/>${times(120, pine).join('')}
<path d="M270 490q150-260 300 0z" fill="#f08a3c"/><path d="M380 490q40-150 80 0z" fill="#ffd98a"/></svg>`;
