import { reportFailure } from './errors.js';
import { createProgram } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});
process.stderr.on('error', () => {});

createProgram().parseAsync().catch(reportFailure);
