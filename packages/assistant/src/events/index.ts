import type { Section } from '@tracebrief/serialize';
import type { Keyed } from '@tracebrief/trace';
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
export const eventDetails = (session: Session, key: string): string =>
  session.reply(...eventSections(session, lookUp(session, key)));
