export default {
  builder: 'node',
  twin: { edits: [['main.js', 'new Leg(from, to, last)', 'new Leg(from, to)']] },
  truth: {
    question: 'Why does planning the routes take so long?',
    stack: 'node',
    cause: 'listLegs keeps an object for every pair of stops, so most of the time is garbage collection.',
    metric: 'cpu',
    evidence: ['listLegs', 'garbage|allocat'],
    advice: 'allocat|reuse|fewer',
    fix: 'Keep only the leg in hand.',
  },
};
