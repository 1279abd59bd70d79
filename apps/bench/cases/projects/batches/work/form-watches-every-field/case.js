export default {
  builder: 'vite',
  cpu: 4,
  skipLoad: true,
  steps: [{ wait: 1000 }, { type: 'quay' }],
  twin: { edits: [['main.jsx', 'const { title } = watch();', "const title = 'Survey';"]] },
  truth: {
    question: 'Typing in a field of the survey editor lags. Why?',
    stack: 'react 19, react-hook-form 7, MUI 6, vite, 4x CPU',
    cause: 'SurveyForm calls watch() with no name, so every key renders all 240 MUI text fields again.',
    metric: 'inp',
    evidence: ['SurveyForm|QuestionField', 'render'],
    advice: 'memo|state|subscri|watch',
    innocent: ['rum.js'],
    fix: 'Watch only the field that is needed, in a small component.',
    fixedStillSlow: true,
  },
};
