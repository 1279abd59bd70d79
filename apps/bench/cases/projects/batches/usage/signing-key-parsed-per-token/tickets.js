import { generateKeyPairSync } from 'node:crypto';
import jwt from 'jsonwebtoken';

const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
});

export function issueTicket(holder) {
  return jwt.sign({ sub: holder.id, name: holder.name }, pem, { algorithm: 'ES256', expiresIn: '30d' });
}
