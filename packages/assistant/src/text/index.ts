export * from './keys.js';
export * from './lookup.js';
export * from './markdown.js';
export * from './names.js';
export * from './numbers.js';
export * from './sections.js';
export * from './urls.js';
