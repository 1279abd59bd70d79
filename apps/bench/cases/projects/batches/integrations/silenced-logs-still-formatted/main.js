import express from 'express';
import { records } from './data.js';
import { logger } from './logger.js';

const rates = Object.fromEntries(records(1500).map((rate) => [`lane${rate.id}`, rate]));

function cheapestRate() {
  return Object.values(rates).reduce((best, rate) => (rate.amount < best.amount ? rate : best));
}

function quoteFreight(_request, response) {
  logger.debug('rates', { rates });
  response.json(cheapestRate());
}

function listPorts(_request, response) {
  response.json([...new Set(Object.values(rates).map(({ owner }) => owner))].sort());
}

const app = express();
app.get('/health', (_request, response) => response.end());
app.get('/quote', quoteFreight);
app.get('/ports', listPorts);
app.listen(process.env.PORT, '127.0.0.1');
process.on('SIGTERM', () => process.exit());
