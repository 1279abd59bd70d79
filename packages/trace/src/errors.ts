/** Input that cannot be read as a trace. The message is one line that names the cause. */
export class TraceError extends Error {
  override readonly name = 'TraceError';
}
