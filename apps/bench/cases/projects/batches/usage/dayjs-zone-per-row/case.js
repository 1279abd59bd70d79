export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#zone',
    },
    {
      wait: 300,
    },
    {
      click: '#zone',
    },
  ],
  twin: {
    edits: [
      [
        'times.js',
        "return dayjs(time).tz(zone).format('D MMM HH:mm');",
        "formats[zone] ??= new Intl.DateTimeFormat('en-GB', { timeZone: zone, dateStyle: 'medium', timeStyle: 'short' });\nreturn formats[zone].format(time);",
      ],
      ['times.js', 'dayjs.extend(timezone);', 'dayjs.extend(timezone);\nconst formats = {};'],
    ],
  },
  truth: {
    question: 'Why does switching the time zone take so long?',
    stack: 'preact 10, dayjs, esbuild',
    cause: "localTime calls dayjs's tz() for 560 cells, and each call builds a new Intl formatter.",
    metric: 'inp',
    evidence: ['localTime|times\\.js', 'dayjs|\\btz\\b|timezone'],
    advice:
      'Intl|DateTimeFormat|formatter|cach|memo|reuse|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'fareLabel'],
    fix: 'Format with one Intl.DateTimeFormat for each zone.',
  },
};
