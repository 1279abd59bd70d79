import Ajv from 'ajv';
import express from 'express';

const LINE = {
  type: 'object',
  required: ['sku'],
  properties: { sku: { type: 'string' }, count: { type: 'integer', minimum: 1 } },
};
const ORDER = {
  type: 'object',
  required: ['id'],
  properties: { id: { type: 'string' }, lines: { type: 'array', items: LINE } },
};

function validateOrder(request, response, next) {
  const validate = new Ajv({ allErrors: true }).compile(ORDER);
  if (validate(request.body)) next();
  else response.status(400).json(validate.errors);
}

express()
  .get('/health', (_request, response) => response.send('ok'))
  .post('/orders', express.json(), validateOrder, (request, response) =>
    response.json({ id: request.body.id }),
  )
  .listen(process.env.PORT, '127.0.0.1');
process.on('SIGTERM', () => process.exit());
