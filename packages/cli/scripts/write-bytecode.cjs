// Stores V8's bytecode for the bundle. It fits one version of V8, so this runs on installing as well as on building.
// Given a trace, it stores only what `brief` needs for it, which loads a little faster than every function.
const { existsSync, rmSync, writeFileSync } = require('node:fs');
const v8 = require('node:v8');

// In the workspace, installing comes before building.
if (!existsSync('dist/bundle.cjs')) process.exit();
const { BYTECODE, compile, run } = require('../dist/bundle.cjs');
const [trace] = process.argv.slice(2);

rmSync(BYTECODE, { force: true });
if (!trace) v8.setFlagsFromString('--no-lazy');
const script = compile();
// V8 accepts bytecode only under the flags that it was stored under, so they go back to the defaults and stay there.
v8.setFlagsFromString('--lazy');
v8.setFlagsFromString = () => {};
process.on('exit', () => writeFileSync(BYTECODE, script.createCachedData()));

if (trace) {
  process.stdout.write = () => true;
  process.argv.splice(2, Infinity, 'brief', trace);
  run(script);
}
