import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useApp } from '../state/context.js';
import { rememberedModel } from '../state/remembered-model.js';
import { Dialog } from '../ui/dialog.js';
import type { ModelSettings } from '../worker/conversation.js';
import './model-dialog.css';

const PROVIDERS = {
  gemini: {
    name: 'Gemini',
    about: 'With a key from Google AI Studio',
    model: 'gemini-flash-latest',
    baseUrl: '',
  },
  openai: {
    name: 'OpenAI-compatible',
    about: 'Ollama, LM Studio or hosted',
    model: '',
    baseUrl: 'http://localhost:11434/v1',
  },
};
const GEMINI_URL = 'https://generativelanguage.googleapis.com';

function defaultsOf(provider: ModelSettings['provider']): ModelSettings {
  const { model, baseUrl } = PROVIDERS[provider];
  return { provider, model, baseUrl, apiKey: '' };
}

function hostOf({ provider, baseUrl }: ModelSettings): string | undefined {
  const url = baseUrl || (provider === 'gemini' ? GEMINI_URL : '');
  return URL.canParse(url) ? new URL(url).host : undefined;
}

export function ModelDialog() {
  const { store, setModel, chooseModel } = useApp();
  const [saved] = useState(() => store.getState().model ?? rememberedModel()?.settings);
  const [draft, setDraft] = useState(saved ?? defaultsOf('gemini'));
  const isGemini = draft.provider === 'gemini';

  function setBaseUrl(baseUrl: string) {
    const next = { ...draft, baseUrl };
    // A key that was given for one host must not follow the URL to another.
    const isStale = saved?.apiKey === draft.apiKey && hostOf(saved) !== hostOf(next);
    setDraft(isStale ? { ...next, apiKey: '' } : next);
  }

  return (
    <Dialog
      title="Choose a model"
      onSubmit={() => setModel({ ...draft, model: draft.model.trim() })}
      onClose={() => chooseModel(false)}
    >
      <fieldset className="providers" aria-label="Provider">
        {(['gemini', 'openai'] as const).map((provider) => (
          <label key={provider}>
            <input
              type="radio"
              name="provider"
              checked={draft.provider === provider}
              onChange={() => setDraft(provider === saved?.provider ? saved : defaultsOf(provider))}
            />
            <strong>{PROVIDERS[provider].name}</strong> <small>{PROVIDERS[provider].about}</small>
          </label>
        ))}
      </fieldset>
      <label className="field">
        <span>Model</span>
        <input
          required
          pattern=".*\S.*"
          value={draft.model}
          placeholder="The model’s id on that server"
          onChange={({ target }) => setDraft({ ...draft, model: target.value })}
        />
      </label>
      <label className="field">
        <span>Base URL {isGemini && <small>only for a proxy</small>}</span>
        <input
          type="url"
          pattern="https?://.+"
          required={!isGemini}
          value={draft.baseUrl}
          placeholder={isGemini ? GEMINI_URL : undefined}
          onChange={({ target }) => setBaseUrl(target.value)}
        />
      </label>
      <label className="field">
        <span>API key {!isGemini && <small>local servers need none</small>}</span>
        <input
          type="password"
          autoComplete="off"
          required={isGemini}
          value={draft.apiKey}
          onChange={({ target }) => setDraft({ ...draft, apiKey: target.value })}
        />
      </label>
      <p className="model-privacy muted">
        <Lock />
        <span>
          This browser remembers the model and its address. The key is kept in this tab’s memory, and goes
          only to <b>{hostOf(draft) ?? 'the server you name'}</b>, with your questions and the redacted parts
          of the trace that the chat shows.
          {!isGemini && ' The server must allow requests from this page (CORS).'}
        </span>
      </p>
      <footer>
        {saved && (
          <button type="button" className="button quiet" onClick={() => setModel(undefined)}>
            Forget this model
          </button>
        )}
        <button type="submit" className="button primary">
          Use this model
        </button>
      </footer>
    </Dialog>
  );
}
