// Parsing and compiling the program takes a sixth of the time on a small trace, so building or installing
// stores V8's bytecode beside the bundle. Another version of Node rejects it and compiles as usual.
import fs = require('node:fs');
import path = require('node:path');
import vm = require('node:vm');

const BUNDLE = path.join(__dirname, 'main.cjs');
const BYTECODE = path.join(__dirname, 'main.bytecode');

function compile(): vm.Script {
  const cachedData = fs.existsSync(BYTECODE) ? fs.readFileSync(BYTECODE) : undefined;
  return new vm.Script(fs.readFileSync(BUNDLE, 'utf8'), { filename: BUNDLE, cachedData });
}

const run = (script: vm.Script): void => script.runInThisContext()(require);

export = { BYTECODE, compile, run };
