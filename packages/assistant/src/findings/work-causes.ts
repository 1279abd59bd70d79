import type { Finding, Hotspot } from '@tracebrief/analysis';
import { ms, plural } from '../text/index.js';
import type { CauseText } from './causes.js';
import type { Voice } from './voice.js';

/** What to do about slow script depends on when it runs. */
function scriptFix({ effects, chain }: Finding, where: string): string {
  const has = (type: string) => effects.some((effect) => effect.type === type);
  const cheaper = `Make ${where} do less: look for nested loops, repeated searches and objects built anew on each pass.`;
  if (has('profile') || has('worker')) return `${cheaper} Cache what it computes more than once.`;
  if (has('droppedFrames') || effects[0].type === 'smallTasks') {
    return `Run it less often and only for what has changed or is visible, and move set-up work out of ${where}.`;
  }
  if (chain.some((link) => link.type === 'phase' && link.phase === 'lateSend')) {
    return `Send the request before this work starts, and move ${where} to a worker or split it with scheduler.yield().`;
  }
  const first = has('interaction')
    ? 'paint first and run it afterwards'
    : 'run it after the page has painted';
  return `${cheaper} If the work is needed, ${first}, in pieces or in a worker.`;
}

export function workText(voice: Voice, hotspot: Hotspot, finding: Finding): CauseText {
  const { kind, code, hotLine, parts, entity, calls } = hotspot;
  const time = ms(hotspot.time);
  const subject = code ? voice.code(code) : 'Script';
  const where = code ? `${voice.name(code.name)}${hotLine ? ` (line ${hotLine.line})` : ''}` : 'the code';
  const part = (type: string) => parts.find((each) => each.type === type);
  switch (kind) {
    case 'script':
      return { title: `${subject} runs for ${time}`, fix: scriptFix(finding, where) };
    case 'reflow': {
      const reflows = part('reflow');
      const count = reflows && 'count' in reflows ? reflows.count : 1;
      return {
        title: `${subject} forces ${plural(count, 'reflow')}, taking ${time}`,
        fix:
          count > 3
            ? `In ${where}, read every size first and write styles afterwards, so that layout runs once. Better still, let CSS do the sizing.`
            : `In ${where}, do not read sizes right after changing the page: read them before, or in a ResizeObserver.`,
      };
    }
    case 'gc':
      return {
        title: code
          ? `${subject} runs for ${time}, ${ms(part('gc')?.time ?? 0)} of it collecting its garbage`
          : `Garbage collection takes ${time}`,
        fix: `Allocate less in ${where}: update in place and reuse arrays and objects, in place of copying them on each pass.`,
      };
    case 'rerender':
      return {
        title: `${subject} renders at least ${calls} times, costing ${time} with the work that follows`,
        fix: `Find the state, prop or context that changes for every ${code ? voice.name(code.name) : 'component'} and keep it stable or move it down. Keep keys stable too. Memoize the component, and render only the visible part of a long list.`,
      };
    case 'framework':
      return {
        title: `The UI framework takes ${time} for an update that renders ${subject}`,
        fix: `Give it fewer elements to create and compare: render only the visible part of a long list, and keep keys stable so that nothing mounts again. Start from ${where}.`,
      };
    case 'thirdParty':
      return {
        title: `Third-party script ${voice.url(code?.url ?? '')}${entity && !code?.url.includes(entity) ? ` (${voice.text(entity)})` : ''} runs for ${time}`,
        fix: 'Remove it, or load it only when it is needed, or isolate it in an iframe or a worker. Ask its vendor to split the work.',
      };
    case 'library':
      return {
        title: `Library code under ${subject} runs for ${time}`,
        fix: 'Give the library less to do: fewer items, fewer updates, or a later start. The call tree shows what it works on.',
      };
    case 'rendering':
      if (parts[0]?.type === 'style') {
        return {
          title: `Restyling takes ${time}${code ? ` after ${subject} changes the page` : ''}`,
          fix: 'Make the change affect fewer elements: set classes and custom properties further down the tree, and simplify the selectors that it triggers.',
        };
      }
      return {
        title: `Rendering takes ${time}${code ? ` after ${subject} changes the page` : ''}`,
        fix: 'Change fewer elements at once: render only what is visible, use content-visibility or contain, and animate only transform and opacity.',
      };
    case 'parsing':
      return {
        title: `Parsing and compiling take ${time}${code?.url ? `, most of all ${voice.url(code.url)}` : ''}`,
        fix: 'Send less up front: split the file, and load the rest when it is needed.',
      };
    case 'browser':
      return {
        title: `The browser spends ${time} outside script and rendering`,
        fix: 'The trace does not show what ran. Record again on an idle machine, with extensions off and JavaScript samples on.',
      };
  }
}
