// Runs one command, so that V8 compiles the functions that every command needs, and stores their bytecode.
const { rmSync, writeFileSync } = require('node:fs');
const { BYTECODE, compile, run } = require('../dist/bundle.cjs');

rmSync(BYTECODE, { force: true });
const script = compile();
process.on('exit', () => writeFileSync(BYTECODE, script.createCachedData()));
process.stdout.write = () => true;
// V8 accepts bytecode only under the flags that it was stored under.
require('node:v8').setFlagsFromString = () => {};
process.argv.splice(2, Infinity, 'brief', '../../examples/slow-page.json.gz');
run(script);
