export default {
  builder: 'node',
  requests: [
    { path: '/quote', count: 120 },
    { path: '/ports', count: 120 },
  ],
  twin: { edits: [['main.js', "logger.debug('rates'", "if (logger.isDebugEnabled()) logger.debug('rates'"]] },
  truth: {
    question: 'Why is the quote endpoint so heavy on CPU?',
    stack: 'node, express 4, winston 3',
    cause:
      'quoteFreight logs the whole rate table at debug level, and Winston runs prettyPrint on it before the transport drops it.',
    metric: 'cpu',
    evidence: ['winston|logform|logger|pretty-?print', 'quoteFreight'],
    advice: 'level|isDebugEnabled|log (less|only|fewer)|logg|remove',
    innocent: ['listPorts', 'cheapestRate'],
    fix: 'Guard the call with isDebugEnabled, or filter by level before the format.',
  },
};
