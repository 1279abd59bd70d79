export default {
  builder: 'esbuild',
  cpu: 4,
  steps: [{ waitFor: 'h1' }],
  routes: { '/api/drafts': { delay: 500, json: [] } },
  twin: {
    edits: [
      [
        'validators.js',
        'const validate = ajv.compile(schema);',
        'const validate = (value) => ajv.validate(schema, value);',
      ],
    ],
  },
  truth: {
    question: 'Why do the customs forms start slowly on cheap laptops?',
    stack: 'svelte 5, ajv 8, esbuild',
    cause:
      'compileValidators compiles the schema of every form with Ajv before the app mounts, though none is needed until a form is sent.',
    metric: 'lcp',
    evidence: ['compileValidators|validators\\.js'],
    advice: 'lazy|lazily|on demand|first use|defer|after|precompil|build time|worker|when.{0,20}needed',
    innocent: ['api/drafts', 'site\\.css', 'rum\\.js'],
    fix: 'Compile each schema on its first use.',
  },
};
