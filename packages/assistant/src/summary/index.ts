import { conditionsOf } from '@tracebrief/analysis/internal';
import type { Section } from '@tracebrief/serialize';
import { findingsSection, pathSection } from '../findings/index.js';
import { plain } from '../text/index.js';
import type { Session } from '../types.js';
import { navigationsSection, pageHeader } from './page.js';
import { hotSections, profileHeader } from './profile.js';

const MESSAGE_LENGTH = 200;

/** So that a model knows what it cannot see. */
function limitsLine(session: Session): Section {
  const { analysis } = session;
  const messages = analysis.diagnostics
    .filter((each) => !conditionsOf(analysis).includes(each))
    .map(({ message }) => plain(session, message, MESSAGE_LENGTH));
  return messages.length > 0 ? `Limits: ${messages.join(' ')}` : undefined;
}

/** The summary of a whole trace, with which every focus but an annotation opens. */
export function summary(session: Session, { withSource = true } = {}): Section[] {
  const isPage = session.analysis.trace.kind === 'page';
  return [
    isPage ? pageHeader(session) : profileHeader(session),
    ...conditionsOf(session.analysis).map(
      ({ message }) => `Recording: ${plain(session, message, MESSAGE_LENGTH)}`,
    ),
    findingsSection(session, { withSource }),
    ...(isPage ? [navigationsSection(session), pathSection(session)] : hotSections(session)),
    limitsLine(session),
  ];
}
