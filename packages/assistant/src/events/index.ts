import type { Section } from '@tracebrief/serialize';
import type { Keyed } from '@tracebrief/trace';
import { whySection } from '../findings/index.js';
import { lookUp } from '../text/index.js';
import type { Session } from '../types.js';
import { interactionSections, shiftSections, timingSections } from './page-events.js';
import { requestSections } from './request.js';
import { sliceSections } from './slice.js';

function eventSections(session: Session, found: Keyed): Section[] {
  switch (found.type) {
    case 'slice':
      return sliceSections(session, found);
    case 'request':
      return requestSections(session, found.request);
    case 'interaction':
      return interactionSections(session, found.interaction);
    case 'layoutShift':
      return shiftSections(session, found.layoutShift);
    case 'userTiming':
      return timingSections(session, found.userTiming);
  }
}

/** The reply of getEventByKey. */
export function eventDetails(session: Session, key: string): string {
  const found = lookUp(session, key);
  const [heading, ...rest] = eventSections(session, found);
  return session.reply(heading, whySection(session, found), ...rest);
}
