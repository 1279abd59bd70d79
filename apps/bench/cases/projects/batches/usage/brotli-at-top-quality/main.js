import { randomUUID } from 'node:crypto';
import express from 'express';
import { records } from './data.js';
import { sendCompressed } from './respond.js';

const products = records(800);
const app = express();

app.use(function tagRequest(_request, response, next) {
  response.set('x-request-id', randomUUID());
  next();
});
app.get('/catalogue', function listCatalogue(_request, response) {
  sendCompressed(response, products);
});
app.get('/prices', function listPrices(_request, response) {
  response.json(products.map(({ id, amount }) => ({ id, price: amount.toFixed(2) })));
});
app.get('/health', (_request, response) => response.end());
const server = app.listen(process.env.PORT, '127.0.0.1');
process.on('SIGTERM', () => {
  server.close();
  process.exit();
});
