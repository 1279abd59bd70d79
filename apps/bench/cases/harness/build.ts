import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Case, VARIANTS } from './case.js';
import { findCases } from './catalog.js';
import { photo } from './photo.js';
import { batchFolder, install, siteOf, stage } from './workspace.js';

/** These run their sources as they are. */
const UNBUILT = ['static', 'node'];

const variantsOf = (cases: readonly Case[]) =>
  cases.flatMap((subject) => VARIANTS.map((variant) => ({ subject, variant, ...siteOf(subject, variant) })));

/** Builds each case and its twin. An app that several cases share is built once, with all its routes. */
export async function buildCases(cases: readonly Case[]): Promise<void> {
  const batches = [...new Set(cases.map(({ batch }) => batch))];
  for (const batch of batches) install(batch);
  const everySite = variantsOf(await findCases(batches));

  for (const app of new Set(variantsOf(cases).map((site) => site.app))) {
    const sites = everySite.filter((site) => site.app === app);
    for (const { subject, variant } of sites) {
      stage(subject, variant);
      for (const route of Object.values({
        ...subject.routes,
        ...(variant === 'fixed' && subject.twin.routes),
      }))
        if (route.photo) photo(route.photo);
    }
    const { batch, builder, development = false, maps = true } = sites[0].subject;
    if (!UNBUILT.includes(builder)) {
      const routes = sites.map(({ project, route }) => ({ project, route }));
      const script = join(batchFolder(batch), 'builders', `${builder === 'turbopack' ? 'next' : builder}.js`);
      mkdirSync(app, { recursive: true });
      execFileSync(process.execPath, [script, JSON.stringify({ builder, development, maps, routes })], {
        cwd: app,
        stdio: 'inherit',
      });
    }
    console.log(`built ${sites.map(({ subject, variant }) => `${subject.name} (${variant})`).join(', ')}`);
  }
}
