import type { InsightData } from '@tracebrief/analysis';
import { sliceKey } from '@tracebrief/trace';
import { bytes, listSection, ms, plain, plural, requestLabel, sum, urlLabel } from '../text/index.js';
import { phrases, type Wordings } from './wording.js';

type ImageWaste = InsightData<'ImageDelivery'>['images'][number];

const MAX_FEATURES = 8;

const size = ({ width, height }: ImageWaste['file']) => `${Math.round(width)}x${Math.round(height)}`;

const IMAGE_FIXES = {
  format: 'use AVIF or WebP',
  compress: 'compress',
  video: 'use video',
  resize: 'resize',
};

function imageFixes({ fixes, file, shown }: ImageWaste): string {
  const texts = fixes.map(({ type, saving }) => {
    const sizes = type === 'resize' ? ` ${size(file)} to ${size(shown)}` : '';
    return `${IMAGE_FIXES[type]}${sizes}${fixes.length > 1 ? ` (${bytes(saving)})` : ''}`;
  });
  return texts.join(', ');
}

function lifetime(seconds: number): string {
  if (seconds === 0) return 'none';
  const [unit, length] = seconds >= 86_400 ? ['d', 86_400] : seconds >= 3600 ? ['h', 3600] : ['s', 1];
  return `${Number((seconds / length).toFixed(1))} ${unit}`;
}

const wasted = (items: readonly { wastedBytes: number }[]) =>
  bytes(sum(items, ({ wastedBytes }) => wastedBytes));
const restWasted = (hidden: readonly { wastedBytes: number }[]) =>
  `+${hidden.length} more, ${wasted(hidden)}`;

/** What the page downloads, and from whom. */
export const RESOURCES: Wordings = {
  ImageDelivery: {
    passed: 'No painted image is much larger than it needs to be.',
    headline: ({ images }) => bytes(sum(images, ({ saving }) => saving)),
    details: ({ images }, session) => [
      listSection(session, {
        items: images,
        row: (image) =>
          `- ${requestLabel(session, image.request)} ${bytes(image.saving)}: ${imageFixes(image)}`,
        rest: (hidden) => `+${hidden.length} more, ${bytes(sum(hidden, ({ saving }) => saving))}`,
      }),
    ],
  },

  FontDisplay: {
    passed: 'No font kept text invisible.',
    fix: 'font-display swap or optional.',
    headline: ({ fonts }) => `text hidden ${ms(fonts[0].hidden)}`,
    details: ({ fonts }, session) => [
      listSection(session, {
        items: fonts,
        row: ({ request, display, hidden }) =>
          `- ${requestLabel(session, request)} ${display}, hides text ${ms(hidden)}`,
      }),
    ],
  },

  ThirdParties: {
    passed: 'No third party was active.',
    headline: ({ entities }) =>
      `${ms(sum(entities, (each) => each.mainThreadTime))}, ${bytes(sum(entities, (each) => each.transferBytes))}`,
    details: ({ entities }, session) => [
      listSection(session, {
        title: 'Main thread, transfer:',
        items: entities,
        row: ({ entity, mainThreadTime, worstTask, transferBytes }) =>
          `- ${plain(session, entity.name)} ${phrases(
            worstTask && `${ms(mainThreadTime)} [${sliceKey(worstTask)}]`,
            (transferBytes > 0 || !worstTask) && bytes(transferBytes),
          )}`,
        rest: (hidden) =>
          `+${hidden.length} more, ${ms(sum(hidden, (each) => each.mainThreadTime))}, ${bytes(sum(hidden, (each) => each.transferBytes))}`,
      }),
    ],
  },

  DuplicatedJavaScript: {
    passed: 'No module is in more than one of the bundles that have a source map.',
    fix: 'move them to a shared chunk.',
    headline: ({ modules }) => wasted(modules),
    details: ({ modules }, session) => [
      listSection(session, {
        items: modules,
        row({ file, copies, wastedBytes }) {
          const bundles = new Set(copies.map(({ script }) => urlLabel(session, script.url)));
          return `- ${urlLabel(session, file)} ${bytes(wastedBytes)}, in ${[...bundles].join(', ')}`;
        },
        rest: (hidden) => restWasted(hidden),
      }),
    ],
  },

  LegacyJavaScript: {
    passed: 'No script has 5 kB of needless polyfills or transforms.',
    fix: 'build for current browsers.',
    headline: ({ scripts }) => wasted(scripts),
    details: ({ scripts }, session) => [
      listSection(session, {
        items: scripts,
        row({ request, features, wastedBytes }) {
          const names = features
            .slice(0, MAX_FEATURES)
            .map((name) => name.replace(/\.prototype|@babel\/plugin-/, ''));
          const more = features.length > MAX_FEATURES ? ` +${features.length - MAX_FEATURES}` : '';
          return `- ${requestLabel(session, request)} ${bytes(wastedBytes)}: ${names.join(', ')}${more}`;
        },
        rest: (hidden) => restWasted(hidden),
      }),
    ],
  },

  Cache: {
    passed: 'Static files are cached for 30 days or more, or deliberately not at all.',
    fix: 'a long max-age on versioned URLs.',
    headline: ({ assets }) => wasted(assets),
    details: ({ assets }, session) => [
      listSection(session, {
        title: 'Lifetime, wasted per repeat visit:',
        items: assets,
        row: ({ request, lifetimeSeconds, wastedBytes }) =>
          `- ${requestLabel(session, request)} ${lifetime(lifetimeSeconds)}, ${bytes(wastedBytes)}`,
        rest: (hidden) => restWasted(hidden),
      }),
    ],
  },

  ModernHTTP: {
    passed: 'No origin serves 6 or more static files over HTTP/1.',
    fix: 'serve them over HTTP/2 or 3.',
    headline: ({ origins }) =>
      `${plural(
        sum(origins, ({ requests }) => requests.length),
        'request',
      )} on HTTP/1`,
    details: ({ origins }, session) => [
      listSection(session, {
        title: 'On HTTP/1, with time queued:',
        items: origins.flatMap(({ requests }) => requests),
        row: (request) => `- ${requestLabel(session, request)} ${ms(request.phases.queueing)}`,
      }),
    ],
  },
};
