// One app, with each case's folder as a route of the app router.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { job } from './job.js';

const NEXT = fileURLToPath(import.meta.resolve('next/dist/bin/next'));
const root = dirname(NEXT.slice(0, NEXT.indexOf('node_modules') + 1));

rmSync('app', { recursive: true, force: true });
for (const { project, route } of job.routes) cpSync(`${project}/src`, `app/${route}`, { recursive: true });
writeFileSync(
  'app/layout.jsx',
  `import './${job.routes[0].route}/site.css';

export default function RootLayout({ children }) {
  return (
    <html lang="en">
      <head>
        <link rel="icon" href="data:," />
        <script async src="https://cdn.pulsemetric.test/rum.js" />
      </head>
      <body>
        <header>Harbourline</header>
        <main>{children}</main>
      </body>
    </html>
  );
}`,
);
const config = {
  productionBrowserSourceMaps: job.maps,
  outputFileTracingRoot: root,
  turbopack: { root },
  eslint: { ignoreDuringBuilds: true },
  experimental: { cpus: 1 },
};
writeFileSync('next.config.mjs', `export default ${JSON.stringify(config)};`);
if (!job.development) {
  execFileSync(process.execPath, [NEXT, 'build', ...(job.builder === 'turbopack' ? ['--turbopack'] : [])], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  });
}
