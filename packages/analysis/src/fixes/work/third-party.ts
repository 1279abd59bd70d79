import { REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

/** Nobody can fix one function of another site's script, so the script is the cause as a whole. */
export const thirdParty = mechanism((work) => {
  const { subject } = work;
  if (subject.type !== 'thirdParty') return undefined;
  const url = work.scripts().find((each) => work.analysis.entities.of(each)?.name === subject.name) ?? '';
  return { kind: 'thirdParty', removable: REMOVABLE.all, entity: subject.name, url };
});
