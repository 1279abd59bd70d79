import type { CallSite, Frame, Trace } from '@tracebrief/trace';
import type { Entities } from '../entities/entities.js';
import type { CodeIndex, CodeLocation, LocalFiles, Owner } from './model.js';

export function createCodeIndex(_trace: Trace, entities: Entities, _files?: LocalFiles): CodeIndex {
  function ownerOf({ url }: Frame | CallSite): Owner {
    if (!url) return 'builtin';
    if (entities.of(url)?.thirdParty) return 'thirdParty';
    return /^node:|\/node_modules\//.test(url) ? 'library' : 'own';
  }
  function locate(site: Frame | CallSite): CodeLocation {
    const { name, url, line, column } = site;
    const place = { line: line + 1, column: column + 1, functionLine: line + 1 };
    return { name: name || '(anonymous)', file: url, ...place, url, owner: ownerOf(site), mapped: false };
  }
  return { locate, locatePosition: locate, ownerOf, diagnostics: () => [] };
}
