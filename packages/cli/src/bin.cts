#!/usr/bin/env node
// Node caches only what it compiles after this call, so the program is a file of its own. Node 20 has no such cache.
require('node:module').enableCompileCache?.();
require('./main.cjs');
