import winston from 'winston';

const { combine, prettyPrint, timestamp } = winston.format;

export const logger = winston.createLogger({
  level: 'info',
  format: combine(timestamp(), prettyPrint()),
  transports: [new winston.transports.Console()],
});
