import { Crosshair, Eye, FolderOpen, Lock, MessageSquareText, Play } from 'lucide-react';
import { useStore } from 'zustand';
import { Loading, NoticeBar } from '../shell/status.js';
import { useApp } from '../state/context.js';
import { FileButton } from '../ui/file-button.js';
import { FlameArt } from './flame-art.js';
import './start.css';

const FEATURES = [
  {
    icon: Crosshair,
    title: 'Causes, ranked',
    text: 'From a poor vital to the request or the source line behind it. This needs no model and no key.',
  },
  {
    icon: MessageSquareText,
    title: 'Ask about what you click',
    text: 'Select a task, a request or an insight. Gemini or a local model answers, and cites the timeline.',
  },
  {
    icon: Eye,
    title: 'Watch the tokens',
    text: 'Read exactly what the model is sent, and see what each tool call and each format costs.',
  },
];

export function Start() {
  const { store, openExample, isServed } = useApp();
  const loading = useStore(store, (state) => state.loading);
  if (isServed && loading) {
    return (
      <main className="start-served">
        <Loading {...loading} />
      </main>
    );
  }
  return (
    <main className="start">
      <div className="start-column">
        <h1>Find out why a page is slow</h1>
        <p className="start-lead">
          Open a performance trace. tracebrief names the causes, then briefs a language model on them in very
          few tokens.
        </p>
        <div className="start-card">
          <FlameArt />
          <div className="start-drop">
            {loading ? (
              <Loading {...loading} />
            ) : (
              <>
                <div className="start-actions">
                  {!isServed && (
                    <button type="button" className="button primary large" onClick={openExample}>
                      <Play /> Try the example
                    </button>
                  )}
                  <FileButton className="button large">
                    <FolderOpen /> Open a trace
                  </FileButton>
                </div>
                <p className="muted">
                  Or drop a Chrome trace or a CPU profile here: <code>.json</code>, <code>.json.gz</code> or{' '}
                  <code>.cpuprofile</code>, with any source maps.
                </p>
              </>
            )}
            <NoticeBar />
          </div>
        </div>
        <p className="start-private muted">
          <Lock /> The file is read in your browser and is never uploaded.
        </p>
        <ul className="start-features">
          {FEATURES.map(({ icon: Icon, title, text }) => (
            <li key={title}>
              <h2>
                <Icon /> {title}
              </h2>
              <p className="muted">{text}</p>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
