import { type Context, createContext, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../ui/format.js';
import type { App } from './app.js';
import type { RemoteEngine } from './start-engine.js';
import type { Workspace, WorkspaceState } from './workspace.js';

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

/** Asks the worker, again when the inputs or the analysis change. The last answer stays until the next comes. */
export function useEngine<Data>(ask: (engine: RemoteEngine) => Promise<Data>, inputs: readonly unknown[]) {
  const { engine } = useWorkspace();
  const overview = useWorkspaceState((state) => state.overview);
  const [result, setResult] = useState<{ data?: Data; error?: string }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `ask` reads
  useEffect(() => {
    let wanted = true;
    ask(engine).then(
      (data) => wanted && setResult({ data }),
      (error) => wanted && setResult({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [engine, overview, ...inputs]);
  return result;
}
