/** Files that a trace does not hold. The host supplies them, so that the libraries touch no disk. */
export interface LocalFiles {
  /** The JSON text of a script's source map. */
  sourceMap(script: { url: string; sourceMapUrl?: string }): string | undefined;
  /** The text of a script, or of a source that a map names. */
  source(url: string): string | undefined;
}
