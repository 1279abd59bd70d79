const edges = Array.from({ length: 24 }, (_, step) => `s${step >> 1} --> s${step + 1}[Step ${step + 1}]`);
const diagram = `<details><summary>Flow</summary><pre class="mermaid">flowchart TD\n${edges.join('\n')}</pre></details>`;

export default {
  builder: 'static',
  maps: false,
  page: {
    main: `<h1>Runbooks</h1>${diagram.repeat(16)}`,
    end: '<script type="module" src="/docs.js"></script>',
  },
  twin: {
    edits: [['docs.js', 'drawDiagrams();', "document.addEventListener('toggle', drawDiagrams, true);"]],
  },
  truth: {
    question: 'Why is the runbook page unresponsive for seconds after it opens?',
    stack: 'Mermaid 11, prebuilt modules, no source maps',
    cause: 'drawDiagrams has Mermaid lay out all 16 diagrams at start-up, though every one is folded away.',
    metric: 'tbt',
    evidence: ['mermaid'],
    advice: 'visible|lazy|later|when|fewer|less',
    innocent: ['rum.js'],
    fix: 'Draw a diagram when it is opened.',
  },
};
