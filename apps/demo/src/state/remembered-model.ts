import type { ModelSettings } from '../worker/conversation.js';

const ITEM = 'tracebrief.model';

/** The last model that was chosen in this browser. Its key is never stored. */
export function rememberedModel(): { settings: ModelSettings; needsKey: boolean } | undefined {
  try {
    const { provider, model, baseUrl, needsKey } = JSON.parse(localStorage.getItem(ITEM) ?? '');
    if (provider !== 'gemini' && provider !== 'openai') return undefined;
    return { settings: { provider, model: String(model), baseUrl: String(baseUrl), apiKey: '' }, needsKey };
  } catch {
    return undefined;
  }
}

export function rememberModel(settings: ModelSettings | undefined): void {
  try {
    if (settings) {
      const { apiKey, ...rest } = settings;
      localStorage.setItem(ITEM, JSON.stringify({ ...rest, needsKey: apiKey !== '' }));
    } else localStorage.removeItem(ITEM);
  } catch {
    // A browser may forbid storage. The model is then chosen again next time.
  }
}
