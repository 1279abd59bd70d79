import { words } from '../../../common/data.js';

const operation = (index) => ({
  tags: [`group ${index % 12}`],
  summary: words(4),
  description: words(20),
  parameters: ['page', 'size'].map((name) => ({ name, in: 'query', schema: { type: 'integer' } })),
  responses: { 200: { description: words(5) } },
});
const paths = Object.fromEntries(
  Array.from({ length: 72 }, (_, index) => [`/items/${index}`, { get: operation(index) }]),
);

export default {
  builder: 'static',
  maps: false,
  page: {
    head: '<link rel="stylesheet" href="/npm/swagger-ui-dist/swagger-ui.css">',
    main: '<h1 style="height: 900px">The Harbourline API, for partners and their agents</h1><div id="docs"></div>',
    end: `<script defer src="/npm/swagger-ui-dist/swagger-ui-bundle.js"></script>
<script type="module">SwaggerUIBundle({ dom_id: '#docs', url: '/openapi.json', docExpansion: 'full', validatorUrl: null })</script>`,
  },
  routes: { '/openapi.json': { json: { openapi: '3.0.0', info: { title: 'API', version: '1' }, paths } } },
  twin: { edits: [['index.html', "'full'", "'none'"]] },
  truth: {
    question: 'Why can I not scroll our API docs for the first seconds?',
    stack: 'swagger-ui 5, prebuilt, no source maps',
    cause: 'docExpansion: full makes Swagger UI resolve and render all 72 operations at start-up.',
    metric: 'tbt',
    evidence: ['swagger-ui'],
    advice: 'visible|fewer|less|virtual|later',
    innocent: ['rum.js', 'openapi.json'],
    fix: 'Start with the operations folded.',
    fixedStillSlow: true,
  },
};
