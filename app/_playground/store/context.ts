import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Drafts } from '../drafts/drafts';
import type { Playground, PlaygroundStore } from './state';

interface PlaygroundContextValue {
  store: PlaygroundStore;
  drafts: Drafts;
  /** Inside a lesson, whose tests are not the visitor's to change. */
  embedded: boolean;
}

export const PlaygroundContext = createContext<PlaygroundContextValue | undefined>(undefined);

export function usePlaygroundContext(): PlaygroundContextValue {
  const value = use(PlaygroundContext);
  if (!value) throw new Error('This component must be inside <Playground>.');
  return value;
}

export function usePlayground<T>(select: (state: Playground) => T): T {
  return useStore(usePlaygroundContext().store, select);
}
