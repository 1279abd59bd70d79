import { type Context, createContext, use, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { messageOf } from '../ui/format.js';
import type { App } from './app.js';
import type { RemoteEngine } from './start-engine.js';
import { focusOf, type Workspace, type WorkspaceState } from './workspace.js';

export const AppContext = createContext<App | undefined>(undefined);
export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (!value) throw new Error('A view was rendered outside its provider.');
  return value;
}

export const useApp = () => useProvided(AppContext);
export const useWorkspace = () => useProvided(WorkspaceContext);

export const useWorkspaceState = <Value>(select: (state: WorkspaceState) => Value): Value =>
  useStore(useWorkspace().store, select);

/** The focus of the next question. It stays the same object until it changes. */
export const useFocus = () => useWorkspaceState(useShallow(focusOf));

/**
 * Asks the worker, again when the inputs or the analysis change. The last answer stays until the next comes.
 * One question is out at a time, so that a drag or a typed word does not queue up work that is out of date.
 */
export function useEngine<Data>(ask: (engine: RemoteEngine) => Promise<Data>, inputs: readonly unknown[]) {
  const { engine } = useWorkspace();
  const overview = useWorkspaceState((state) => state.overview);
  const [result, setResult] = useState<{ data?: Data; error?: string }>({});
  const answered = useRef<Promise<unknown>>(Promise.resolve());
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `ask` reads
  useEffect(() => {
    let isWanted = true;
    answered.current = answered.current
      .then(async () => isWanted && setResult({ data: await ask(engine) }))
      .catch((error) => setResult({ error: messageOf(error) }));
    return () => {
      isWanted = false;
    };
  }, [engine, overview, ...inputs]);
  return result;
}
