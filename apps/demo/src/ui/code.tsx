import type { ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';

/** Each line of some JavaScript or TypeScript, coloured. The tokens stay text nodes: no HTML is made. */
export const highlightedLines = (code: string): ReactNode[][] =>
  parse(code, typescript).lines.map(({ tokens }) =>
    tokens.map(({ type, value }, at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: tokens have no identity but their place
      <span key={at} className={`token-${type}`}>
        {value}
      </span>
    )),
  );
