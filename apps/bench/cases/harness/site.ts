import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from 'jpeg-js';
import { bundle } from './bundle.js';
import type { PageCase, Route } from './case.js';

const APP = fileURLToPath(new URL('../app', import.meta.url));
const STATIC = 'https://static.larkfield.test/build';
const COVER = '<img class="hero" src="/photos/cover.jpg" fetchpriority="high" alt="">';

/** Builds the radio archive with one case's fault in it. Returns its routes, and its source maps by name. */
export async function buildSite(planted: PageCase) {
  const { feature = 'favourites.js', component, worker, define, saved } = planted;
  const files = await bundle(APP, {
    entryPoints: [component ? 'react/player.jsx' : 'player.jsx'],
    entryNames: '[name].[hash]',
    chunkNames: '[name].[hash]',
    alias: { feature: component ? `./react/${component}` : `./features/${feature}` },
    define,
    format: 'esm',
    splitting: true,
    sourcemap: true,
    jsxImportSource: component ? 'react' : 'preact',
  });
  const maps = new Map([...files].filter(([name]) => name.endsWith('.map')));
  const html = page(
    planted,
    [...files.keys()].find((name) => /^player\..*js$/.test(name)),
  );

  const routes: Record<string, Route> = {
    '/': {},
    '/photos/cover.jpg': { photo: [1200, 420, 40] },
    ...planted.routes,
  };
  for (const [path, route] of Object.entries(routes)) {
    const isDocument = path === '/' || path.endsWith('.html');
    routes[path] = { ...route, body: route.body ?? (isDocument ? html : await generated(route)) };
  }
  files.set('base.css', readFileSync(join(APP, 'base.css'), 'utf8'));
  for (const [name, body] of files) {
    // A case delays a built file by its name without the hash.
    const delay = routes[`/build/${name.replace(/\.\w+\.js$/, '.js')}`]?.delay;
    if (!(saved && maps.has(name))) routes[`/build/${name}`] = { body, delay };
  }
  if (worker) {
    const built = await bundle(APP, { entryPoints: [`features/${worker}`], sourcemap: true });
    for (const [name, body] of built) routes[`/workers/${name}`] = { body };
  }
  return { routes, maps };
}

function page({ head = '', top = '', hero = COVER }: PageCase, entry?: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Larkfield Radio</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="${STATIC}/base.css"><script type="module" src="${STATIC}/${entry}"></script>${head}
<body>${top}<header><b>Larkfield Radio</b><span id="toolbar"></span></header>${hero}
<div id="stage"></div><div id="episodes"></div>`;
}

async function generated({ script, photo }: Route): Promise<string | Uint8Array | undefined> {
  if (script) return [...(await bundle(APP, { entryPoints: [script] })).values()][0];
  if (!photo) return undefined;
  const [width, height, quality] = photo;
  // Grain keeps the picture above the entropy at which Chrome takes it for a placeholder.
  const data = Uint8Array.from({ length: width * height * 4 }, (_, index) => {
    const grain = (Math.imul(index ^ (index >> 7), 0x9e3779b1) >>> 24) / 8;
    return 120 + 80 * Math.sin((index >> 2) / width / 90 + (index % 4)) + grain;
  });
  return encode({ width, height, data }, quality).data;
}
