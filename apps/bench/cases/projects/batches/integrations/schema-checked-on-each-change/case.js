export default {
  builder: 'esbuild',
  development: true,
  cpu: 2,
  skipLoad: true,
  steps: [{ click: '#reference' }, { wait: 500 }, { type: 'may' }, { wait: 500 }],
  twin: { edits: [['ImportForm.jsx', 'validateOnChange: true', 'validateOnChange: false']] },
  truth: {
    question: 'Why does typing the reference of an import lag?',
    stack: 'react 19 development, formik 2, yup, esbuild',
    cause:
      'It is a development build; behind that, Formik checks all 2,500 imported lines against the Yup schema on each key.',
    metric: 'inp',
    evidence: ['yup', 'validat|formik'],
    advice: 'validateOnChange|blur|submit|debounc|only the|changed field',
    innocent: ['LinePreview', 'rum\\.js'],
    fix: 'Set validateOnChange to false, and validate on submit.',
  },
};
