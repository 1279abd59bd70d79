import { Lock, X } from 'lucide-react';
import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import { useApp } from '../state/context.js';
import { IconButton } from '../ui/icon-button.js';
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
  const saved = store.getState().model;
  const [draft, setDraft] = useState(saved ?? defaultsOf('gemini'));
  const dialog = useRef<HTMLDialogElement>(null);
  const isGemini = draft.provider === 'gemini';
  useEffect(() => dialog.current?.showModal(), []);

  function setBaseUrl(baseUrl: string) {
    const next = { ...draft, baseUrl };
    // A key that was given for one host must not follow the URL to another.
    const isStale = saved?.apiKey === draft.apiKey && hostOf(saved) !== hostOf(next);
    setDraft(isStale ? { ...next, apiKey: '' } : next);
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    dialog.current?.close();
    setModel({ ...draft, model: draft.model.trim() });
  }

  return (
    <dialog
      ref={dialog}
      className="model-dialog"
      aria-labelledby="model-title"
      onClose={() => chooseModel(false)}
    >
      <form onSubmit={save} autoComplete="off" spellCheck={false}>
        <h2 id="model-title">Choose a model</h2>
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
            The key is kept in this tab’s memory. It goes only to{' '}
            <b>{hostOf(draft) ?? 'the server you name'}</b>, with your questions and the redacted parts of the
            trace that the chat shows.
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
        <IconButton label="Close" icon={X} onClick={() => dialog.current?.close()} />
      </form>
    </dialog>
  );
}
