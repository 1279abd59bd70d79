import { expose } from 'comlink';
import { openEngine } from './engine.js';

expose(openEngine);
