import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import { records } from './data.js';

async function sendQuote(_request, response) {
  await sleep(100);
  response.json(records(20));
}

express().get('/quote', sendQuote).listen(process.env.PORT, '127.0.0.1');
process.on('SIGTERM', () => process.exit());
