export default {
  builder: 'next',
  route: 'chat',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: '#prompt' }, { type: 'tide' }],
  twin: {
    edits: [
      ['page.jsx', '{ useState }', '{ memo, useState }'],
      ['page.jsx', 'export default function', 'const Bubble = memo(Message);\n\nexport default function'],
      ['page.jsx', '<Message ', '<Bubble '],
    ],
  },
  truth: {
    question: 'The longer the chat, the slower the typing. Why?',
    stack: 'next 15 production, react-markdown 10, 4x CPU',
    cause:
      'The draft lives in ChatPage, so each key renders every Message again and react-markdown parses it anew.',
    metric: 'inp',
    evidence: ['markdown|micromark|remark|unified'],
    advice: 'memo|cache|once',
    innocent: ['rum.js', 'webpack'],
    fix: 'Memoise Message.',
  },
};
