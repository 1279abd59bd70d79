import type { NodeCase } from '../harness/case.js';

export const programs: Record<string, NodeCase> = {
  'node-1': {
    kind: 'node-hot-function',
    question: 'Why has building the feed become slow?',
    cause: 'findPrevious scans every episode for each episode.',
    evidence: ['findPrevious', 'feed.js'],
    supporting: ['writeItem'],
    fix: 'Sort each series once.',
    program: 'feed.js',
  },
  'node-2': {
    kind: 'node-library-calls',
    question: 'Publishing is slow. Is it the templates?',
    cause: 'No: createPageContext deep-clones the whole site with lodash for each page.',
    evidence: ['createPageContext', 'publish.js'],
    supporting: ['cloneDeep'],
    fix: 'Share the site between pages.',
    program: 'publish.js',
  },
  'node-3': {
    kind: 'node-garbage-collection',
    question: 'Where does the listening report spend its time?',
    cause: 'In garbage collection, caused by the small objects that expandSessions allocates.',
    evidence: ['expandSessions', 'listeners.js'],
    supporting: ['garbage'],
    fix: 'Count the plays without building objects.',
    program: 'listeners.js',
  },
  'node-4': {
    kind: 'node-builtin-calls',
    question: 'Why is the newsletter so slow to write?',
    cause: 'signLink runs pbkdf2Sync for each link.',
    evidence: ['signLink', 'tokens.js'],
    supporting: ['pbkdf2Sync'],
    fix: 'Derive the key once, and sign with an HMAC.',
    program: 'tokens.js',
  },
};
