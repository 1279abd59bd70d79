import { records } from './data.js';
import { issueTicket } from './tickets.js';

function toCsvLine(holder, ticket) {
  return [holder.id, JSON.stringify(holder.name), ticket].join();
}

const lines = records(2500).map((holder) => toCsvLine(holder, issueTicket(holder)));
console.log(lines.join('\n').length);
