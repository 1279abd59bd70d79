export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: 'input[name="title"]',
    },
    {
      type: 'ferry',
    },
  ],
  twin: {
    edits: [
      ['ManifestForm.jsx', "<Heading title={watch('title')} />", '<LiveHeading control={control} />'],
      [
        'ManifestForm.jsx',
        'export function ManifestForm',
        "function LiveHeading({ control }) {\n return <Heading title={useWatch({ control, name: 'title' })} />;\n}\n\nexport function ManifestForm",
      ],
      ['ManifestForm.jsx', '{ useForm }', '{ useForm, useWatch }'],
      ['ManifestForm.jsx', '{ register, watch }', '{ register, control }'],
    ],
  },
  truth: {
    question: 'Why does typing the title of a manifest lag?',
    stack: 'react 19, react-hook-form, mui 6, esbuild',
    cause:
      'ManifestForm calls watch() at the root of the form, so each key renders 160 CargoLine rows of MUI fields again.',
    metric: 'inp',
    evidence: ['ManifestForm|CargoLine', 'render'],
    advice: 'useWatch|memo|(state|subscri).*(down|closer|own|child)|isolat',
    innocent: ['rum\\.js|pulsemetric', 'Heading'],
    fix: 'Read the title with useWatch in the heading, or memoise the rows.',
  },
};
