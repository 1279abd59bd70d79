export default {
  builder: 'node',
  requests: [{ path: '/price', count: 120 }],
  twin: {
    edits: [
      ['main.js', 'const tariffs = loadTariffs();', ''],
      ['main.js', 'function sendPrice', 'const tariffs = loadTariffs();\n\nfunction sendPrice'],
    ],
  },
  truth: {
    question: 'A price look-up should be instant. Where does the CPU go?',
    stack: 'node, express 4, js-yaml 4',
    cause: 'loadTariffs reads and parses a 200 kB YAML file on every request.',
    metric: 'cpu',
    evidence: ['js-yaml', 'loadTariffs'],
    advice: 'once|cache|reuse',
    innocent: ['express', 'readFileSync'],
    fix: 'Parse the file once.',
  },
};
