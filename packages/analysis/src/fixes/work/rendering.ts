import { BLAME, MECHANISM, REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

/** A change that is cheap to make and costly to show. */
export const rendering = mechanism((work) => {
  const { subject } = work;
  const { time, style, layout, paint } = work.rendering();
  if (time < work.time * MECHANISM.renderingShare) return undefined;
  // With a noticeable render before it, the layout is of the elements that were rendered again.
  if (subject.type === 'update' && work.time - time >= work.time * BLAME.partShare) return undefined;
  const changer = subject.type === 'rendering' ? subject.changer : undefined;
  const component = subject.type === 'update' ? work.components().at(0) : undefined;
  const most = Math.max(style.time, layout.time, paint);
  return {
    kind: 'rendering',
    removable: changer || subject.type !== 'rendering' ? REMOVABLE.most : REMOVABLE.half,
    location:
      changer?.code ?? component?.code ?? work.function()?.call.code ?? work.libraries().at(0)?.caller?.code,
    isInferred: changer?.isInferred || subject.type === 'update',
    /** The package that the change was made through, or by. */
    package: subject.type === 'package' || subject.type === 'modules' ? subject.name : changer?.into,
    stage: most === style.time ? 'style' : most === layout.time ? 'layout' : 'paint',
    isLarge: Math.max(style.elements, layout.elements) >= MECHANISM.manyElements,
  };
});
