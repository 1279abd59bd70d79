// Preloaded into each measured process, to report its peak memory in kB on a pipe of its own.
process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
