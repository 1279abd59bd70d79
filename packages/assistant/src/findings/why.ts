import {
  explainInteraction,
  explainRequest,
  explainShift,
  explainTask,
  type Link,
} from '@tracebrief/analysis';
import { isWork } from '@tracebrief/analysis/internal';
import type { Section } from '@tracebrief/serialize';
import { type Keyed, lengthOf } from '@tracebrief/trace';
import { listSection, sum } from '../text/index.js';
import type { Session } from '../types.js';
import { causeText } from './causes.js';
import { chainRows } from './chain.js';
import { rowsText } from './steps.js';
import { createVoice, type Voice } from './voice.js';

function whyLines(voice: Voice, found: Keyed): string[] {
  const { analysis } = voice.session;
  const line = (chain: readonly Link[]) => rowsText(chainRows(voice, chain));
  switch (found.type) {
    case 'slice':
      return explainTask(analysis, found).map((cause) => line([{ type: 'work', cause }]));
    case 'interaction':
      return explainInteraction(analysis, found.interaction).map(({ chain }) => line(chain));
    case 'request': {
      const { charges, chain } = explainRequest(analysis, found.request);
      const causes = charges.map(({ cause, spans }) => {
        if (isWork(cause)) return `The thread is busy: ${line([{ type: 'work', cause }])}`;
        const { title, detail } = causeText(voice, cause, sum(spans, lengthOf));
        return detail ? `${title}. ${detail}` : title;
      });
      return chain.length > 1 ? [...causes, line(chain)] : causes;
    }
    case 'layoutShift': {
      const { cause, chain } = explainShift(analysis, found.layoutShift);
      return [`${causeText(voice, cause, 0).title}. ${line(chain)}`];
    }
    case 'userTiming':
      return [];
  }
}

/** The causal chains of one event, for getEventByKey. */
export const whySection = (session: Session, found: Keyed): Section =>
  listSection(session, {
    title: 'Why:',
    items: whyLines(createVoice(session), found),
    row: (line) => `- ${line}`,
  });
