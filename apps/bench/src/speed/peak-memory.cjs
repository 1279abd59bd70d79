// Preloaded into each measured process, to report its peak memory in kB on a pipe of its own.
const { readFileSync, writeSync } = require('node:fs');

// On Linux `maxRSS` starts at the parent's size, so it cannot show a process that is smaller.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS);

process.on('exit', () => writeSync(3, peak()));
