import { frameOf } from '@tracebrief/trace';
import { ms } from '../../text/index.js';
import { knownFix, partFix } from './known-calls.js';
import { rhythmOf, timingFix, whenText } from './rhythm.js';
import { functionText, remedies, type Words } from './wording.js';

export const script: Words<'script'> = (voice, cause) => {
  const { function: own, components, path, hotLine } = cause.evidence;
  const known = knownFix(voice, cause) ?? partFix(voice, cause);
  const component = components.find(({ code }) => path.some((call) => call.isOwn && call.code === code));
  // A callback with no name is known by the function that calls it.
  const caller = own?.code.anonymous && !own.code.within ? path.at(-2) : undefined;
  const calledBy =
    caller && !caller.code.anonymous && caller.code.file !== own?.code.file
      ? `, called by ${voice.code(caller.code)},`
      : '';
  const count = own && cause.isInLoop ? `, in at least ${own.count} calls` : '';
  const isUnread = hotLine && !voice.session.analysis.code.source(hotLine);
  return {
    title: `${own ? functionText(voice, cause, own.code) : 'Script'}${calledBy} runs for ${ms(cause.time)}${count}`,
    detail: isUnread
      ? `Its samples fall on line ${hotLine.line}. A native call made there counts as its own time.`
      : undefined,
    fix: remedies(
      known ??
        (cause.isInLoop && 'It is called in a loop: call it once for the whole batch, or cache its results.'),
      component &&
        `It runs when ${voice.name(component.name)} renders: memoize it, so that it runs only when its inputs change.`,
      known ? rhythmOf(voice, cause)?.fix : timingFix(voice, cause),
    ),
  };
};

export const gc: Words<'gc'> = (voice, { evidence: { function: own, collecting }, time }) =>
  own
    ? {
        title: `${voice.code(own.code)} runs for ${ms(time)}, ${ms(collecting)} of it collecting its garbage`,
        fix: `Allocate less in ${voice.name(own.code.name)}: update in place and reuse arrays and objects, in place of copying them on each pass.`,
      }
    : { title: `Garbage collection takes ${ms(time)}`, fix: '' };

export const thirdParty: Words<'thirdParty'> = (voice, cause) => {
  const { url, entity, time } = cause;
  return {
    title: `Third-party script ${voice.url(url)}${url.includes(entity) ? '' : ` (${voice.text(entity)})`} runs for ${ms(time)}${whenText(voice, cause)}`,
    fix: 'Remove it, or defer it until it is needed or the page has painted, or isolate it in an iframe or a worker. Ask its vendor to split the work.',
  };
};

export const browser: Words<'browser'> = (voice, { time, ref }) => {
  const { kind, name } = frameOf(ref);
  const isRuntime = voice.session.analysis.trace.kind !== 'page' || kind === 'function';
  return {
    title: isRuntime
      ? `The runtime spends ${ms(time)} in its own code, most of all in ${voice.name(name)}`
      : `The browser spends ${ms(time)} outside script and rendering`,
    fix: '',
  };
};
