export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/leaflet/dist/leaflet.css"><script defer src="/npm/leaflet/dist/leaflet.js"></script><script type="module" src="/moorings.js"></script>',
    main: '<h1>Moorings</h1><button id="show">Show moorings</button> <span id="count"></span><div id="map" style="height:480px"></div>',
  },
  steps: [
    {
      click: '#show',
    },
    {
      wait: 600,
    },
  ],
  twin: {
    edits: [
      [
        'moorings.js',
        'L.marker(position, { icon, title: name })',
        'L.circleMarker(position, { radius: 4, title: name })',
      ],
      ['moorings.js', "L.map('map')", "L.map('map', { preferCanvas: true })"],
    ],
  },
  truth: {
    question: 'Why does showing the moorings freeze the map?',
    stack: 'leaflet 1.9, no build',
    cause: 'plotMoorings adds 1,100 Leaflet markers, each of which is a DOM element.',
    metric: 'inp',
    fixedStillSlow: true,
    evidence: ['plotMoorings', 'leaflet|marker'],
    advice: 'cluster|canvas|chunk|yield|split|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'showCount'],
    fix: 'Draw the points on a canvas, or cluster them.',
  },
};
