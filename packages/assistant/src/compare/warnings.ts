import type { Comparison, ComparisonWarning, Setup } from '@tracebrief/analysis/compare';
import { escapeLine } from '@tracebrief/serialize';
import { clip } from '../text/clip.js';
import { percent } from '../text/index.js';
import { flawText, type Quote, subjectLabel } from './subjects.js';

const SETUP_NAMES: Record<keyof Setup, string> = {
  kind: 'the kind of trace',
  path: 'the page',
  steps: 'what was recorded',
  device: 'the device',
  screen: 'the screen',
  'cpu-throttling': 'CPU throttling',
  'network-throttling': 'network throttling',
  'network-conditions': 'the emulated network',
};

/** An obstacle or a warning, as a clause. */
export function warningText(warning: ComparisonWarning, { runs }: Comparison, quote: Quote): string {
  switch (warning.code) {
    case 'machine-drift':
      return `The machine was about ${percent(Math.abs(warning.share))} ${warning.share > 0 ? 'slower' : 'faster'} in the head's runs, so times are judged without that`;
    case 'shared-run':
      return 'the same recording is on both sides';
    case 'other-content':
      return 'the two sides show different pages at one address, as when a login page stands in for the app';
    case 'failed-runs':
      return `most ${warning.side} runs failed: ${flawText(warning.flaw, quote)}`;
    case 'diagnostic':
    case 'partial-metric': {
      const counts = `${warning.base} of ${runs.base} base and ${warning.head} of ${runs.head} head runs`;
      if (warning.code === 'diagnostic')
        return `${counts} have the diagnostic ${warning.diagnostic}: see tracebrief brief`;
      const outcome = warning.base && warning.head ? 'gets cautious thresholds' : 'is not compared';
      return `${subjectLabel(warning.subject, quote)} is in only ${counts}, so it ${outcome}`;
    }
    default: {
      const [base, head] = [warning.base, warning.head].map((values) =>
        values
          .slice(0, 3)
          .map((value) => quote(escapeLine(clip(value, 120))))
          .join(' and '),
      );
      return `${SETUP_NAMES[warning.code]} differs (base ${base || 'unknown'}, head ${head || 'unknown'})`;
    }
  }
}
