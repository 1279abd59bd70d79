import { createHmac } from 'node:crypto';
import Handlebars from 'handlebars';
import { records } from './data.js';

const STATEMENT =
  '<h2>{{name}}</h2>{{#if amount}}<p>You owe {{amount}}</p>{{else}}<p>Paid, {{owner}}</p>{{/if}}'.repeat(12);

function renderStatement(customer) {
  return Handlebars.compile(STATEMENT)(customer);
}

function signMail(body) {
  return createHmac('sha256', 'made-up').update(body).digest('hex');
}

console.log(records(700).map(renderStatement).map(signMail).length);
