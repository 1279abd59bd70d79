import { geminiModel } from './gemini.js';
import { openaiModel } from './openai.js';

/** By the name that `--provider` takes. Each imports its SDK only when it is called. */
export const PROVIDERS = { gemini: geminiModel, openai: openaiModel };
