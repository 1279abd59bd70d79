import type { ReplyOptions, SourceOptions } from '../options.js';
import type { BrowserOptions } from '../record/options.js';

export interface McpOptions extends ReplyOptions, BrowserOptions, Pick<SourceOptions, 'own' | 'vendor'> {
  readonly allowOrigin?: readonly string[];
  readonly root?: readonly string[];
  readonly sourceMaps?: string;
  readonly keepMb: number;
}
