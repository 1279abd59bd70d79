import type { Effect } from '@tracebrief/analysis';
import type { Navigation } from '@tracebrief/trace';
import { ms, percent, plural, score } from '../text/index.js';
import type { Voice } from './voice.js';

/** Says which page only where there is more than one. */
const onPage = (voice: Voice, navigation: Navigation | undefined) =>
  navigation && voice.session.analysis.trace.page.navigations.length > 1
    ? ` on ${voice.url(navigation.url)}`
    : '';

/** An interaction is several DOM events, and the one that the trace names it by is often not the slow one. */
const inputName = (voice: Voice, type: string) =>
  /^(pointer|mouse|touch)/.test(type) ? 'click' : /^key/.test(type) ? 'key press' : voice.name(type);

/** The harm that a cause does, in a few words. */
export function effectText(voice: Voice, effect: Effect): string {
  const time = ms(effect.time);
  switch (effect.type) {
    case 'lcp':
    case 'fcp':
      return `${time} of the ${ms(effect.total)} ${effect.type.toUpperCase()}${onPage(voice, effect.navigation)}`;
    case 'projected':
      return `${time} of an LCP of ${ms(effect.total)}${onPage(voice, effect.navigation)}, projected for slow 4G and a 4x slower CPU`;
    case 'redirected':
      return `${time} of the ${ms(effect.total)} that the user waits for ${voice.url(effect.navigation.url)}`;
    case 'hiddenContent':
      return `the content shows after ${ms(effect.total)}${onPage(voice, effect.navigation)}, which LCP misses: ${effect.navigation.lcp ? 'it falls on a scrap' : 'none is recorded'}`;
    case 'softNavigation':
      return `${time} of the ${ms(effect.total)} route change to ${voice.url(effect.navigation.url)}`;
    case 'interaction': {
      const {
        interaction: { type, key, start, end },
        count,
        isAtLeast,
      } = effect;
      return `${time} of a ${ms(end - start)} ${inputName(voice, type)} [${key}]${count > 1 ? `, and ${isAtLeast ? 'at least ' : ''}${plural(count - 1, 'more slow interaction')}` : ''}`;
    }
    case 'shift':
      return `${score(effect.score)} of CLS ${score(effect.navigation.cls)} in ${plural(effect.shifts.length, 'shift')}${onPage(voice, effect.navigation)}`;
    case 'request':
      return `${time} of a ${ms(effect.total)} wait for ${voice.request(effect.request)}`;
    case 'longTasks':
      return `${effect.time < effect.blocking ? `${time} of ` : ''}${plural(effect.tasks, 'long task')} with ${ms(effect.blocking)} of blocking time`;
    case 'smallTasks':
      return `${time} in ${effect.tasks} short tasks, keeping the main thread ${percent(effect.share)} busy`;
    case 'droppedFrames':
      return plural(effect.frames, 'dropped frame');
    case 'worker':
      return `${time} on a worker${onPage(voice, effect.navigation)}`;
    case 'profile':
      return `${percent(effect.share)} of busy time`;
  }
}
