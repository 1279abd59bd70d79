import { frameOf } from '@tracebrief/trace';
import { ms, plural } from '../../text/index.js';
import type { Words } from './wording.js';

const MOST_PACKAGES = 3;

export const modules: Words<'modules'> = (voice, cause) => {
  const { package: name, location, packages, count, time, scripts, isOfStack } = cause;
  const sampled = count > 1 ? `At least ${plural(count, 'module')} ran.` : undefined;
  if (name) {
    return {
      title: `Loading ${voice.text(name)} takes ${ms(time)}${location ? `, imported by ${voice.place(location)}` : ''}`,
      detail: sampled,
      fix: isOfStack
        ? ''
        : 'Import only the parts that are used, or load it lazily, when it is needed, with import() or a require inside the function that uses it.',
    };
  }
  const largest = packages.slice(0, MOST_PACKAGES).map((each) => `${voice.text(each.name)} ${ms(each.time)}`);
  const isPage = voice.session.analysis.trace.kind === 'page';
  return {
    title: `Loading modules takes ${ms(time)}${isPage && scripts[0] ? `, most of all in ${voice.url(scripts[0])}` : ''}`,
    detail: largest.length > 0 ? `The largest: ${largest.join(', ')}.` : sampled,
    fix: 'Load less at start-up: split the code, and import the rest lazily, when it is needed.',
  };
};

export const parsing: Words<'parsing'> = (voice, { time, scripts, ref }) => {
  const url = scripts[0] ?? frameOf(ref).url;
  return {
    title: `Parsing and compiling take ${ms(time)}${url ? `, most of all ${voice.url(url)}` : ''}`,
    fix: 'Send less up front: split the file, and load the rest lazily, when it is needed.',
  };
};
