import { type Interaction, type Micros, micros } from '@tracebrief/trace';
import { VITAL_LIMITS } from '../../vital-limits.js';
import { type InsightRule, unchecked } from '../model.js';

export interface InpBreakdownData {
  readonly interaction: Interaction;
  readonly inputDelay: Micros;
  readonly processing: Micros;
  readonly presentationDelay: Micros;
}

export const inpBreakdown: InsightRule<InpBreakdownData> = (_, { inp: interaction }) => {
  if (!interaction) return unchecked('interactions');
  const { start, processingStart, processingEnd, end } = interaction;
  return {
    state: end - start > VITAL_LIMITS.INP.good ? 'fail' : 'informative',
    data: {
      interaction,
      inputDelay: micros(processingStart - start),
      processing: micros(processingEnd - processingStart),
      presentationDelay: micros(end - processingEnd),
    },
    evidence: [interaction],
  };
};
