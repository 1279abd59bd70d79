import { writeFileSync } from 'node:fs';
import { marked } from 'marked';
import { records } from './data.js';
import { describeExports } from './exports.js';

function writeModules() {
  return records(14).map(({ id, owner }) => {
    writeFileSync(`module${id}.ts`, `export const ${owner} = (rows: number[]) => rows.map(String);`);
    return `module${id}.ts`;
  });
}

const renderPage = (lines) => marked.parse(lines.map((line) => `- ${line}`).join('\n'));

const files = writeModules();
for (const file of files) console.log(renderPage(describeExports(file)));
