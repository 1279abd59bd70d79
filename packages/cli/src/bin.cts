#!/usr/bin/env node
// Node caches only what it compiles after this call, so the program is a file of its own. Node 20 has no such cache.
const isCached = require('node:module').enableCompileCache?.().directory !== undefined;
const v8: typeof import('node:v8') | undefined = isCached ? require('node:v8') : undefined;
// V8 compiles a function at its first call, too late for the cache. On a small trace that is a seventh of the time.
v8?.setFlagsFromString('--no-lazy');
const { main }: typeof import('./main.js') = require('./main.cjs');
v8?.setFlagsFromString('--lazy');
main();
