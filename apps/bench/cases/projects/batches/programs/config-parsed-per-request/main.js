import { readFileSync, writeFileSync } from 'node:fs';
import express from 'express';
import yaml from 'js-yaml';
import { records } from './data.js';

writeFileSync(
  'tariffs.yaml',
  records(1700)
    .map(({ name, note, amount }) => `- name: ${name}\n  note: ${note}\n  amount: ${amount}\n`)
    .join(''),
);

function loadTariffs() {
  return yaml.load(readFileSync('tariffs.yaml', 'utf8'));
}

function sendPrice(_request, response) {
  const tariffs = loadTariffs();
  response.json(tariffs[7]);
}

express().get('/price', sendPrice).listen(process.env.PORT, '127.0.0.1');
process.on('SIGTERM', () => process.exit());
