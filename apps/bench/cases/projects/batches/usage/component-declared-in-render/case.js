export default {
  builder: 'vite',
  development: true,
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#note',
    },
    {
      type: 'tide',
    },
  ],
  twin: {
    edits: [
      ['Roster.jsx', 'const CrewTable = () => <Rows crew={crew} />;', ''],
      ['Roster.jsx', '<CrewTable />', '<Rows crew={crew} />'],
    ],
  },
  truth: {
    question: 'Why does typing a note lag, although the rows are memoised?',
    stack: 'react 19 (development), vite',
    cause:
      'Roster declares CrewTable inside its body, so each key makes a new component type and React mounts all 350 CrewRow rows again.',
    metric: 'inp',
    evidence: ['Roster|CrewTable|CrewRow'],
    advice:
      'outside|hoist|top.level|module (level|scope)|re-?mount|(state|input).*(down|own component)|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'NoteLength'],
    fix: 'Declare CrewTable outside Roster.',
  },
};
