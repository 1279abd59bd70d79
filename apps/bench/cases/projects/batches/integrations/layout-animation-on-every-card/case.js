export default {
  builder: 'esbuild',
  cpu: 4,
  skipLoad: true,
  steps: [{ wait: 500 }, { click: '#dismiss0' }, { wait: 1000 }, { click: '#dismiss2' }, { wait: 500 }],
  twin: {
    edits: [
      ['Inbox.jsx', '<motion.div layout', '<div'],
      ['Inbox.jsx', '</motion.div>', '</div>'],
    ],
  },
  truth: {
    question: 'Why is dismissing a notice slow?',
    stack: 'react 19, framer-motion 11, esbuild',
    cause:
      'Every NoticeCard is a motion.div with the layout prop, so Framer Motion measures and animates all 600 when one is dismissed.',
    metric: 'inp',
    fixedStillSlow: true,
    evidence: ['framer-motion|framer motion', 'layout|projection|measure|NoticeCard'],
    advice: 'layout (prop|animation)|animat|virtual|fewer|paginat|visible',
    innocent: ['UnreadBadge', 'rum\\.js'],
    fix: 'Drop the layout prop from the cards, or animate only those in view.',
  },
};
