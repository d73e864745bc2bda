import { errorMessage } from '../error-message';
import type { PlaygroundStore } from '../store/state';
import type { EXPORTS, ExportedText } from './exports';

/** Downloads a file, or yields a text to show. */
export async function runExport(store: PlaygroundStore, kind: keyof typeof EXPORTS): Promise<ExportedText | undefined> {
  try {
    const exporters = await import('./exports');
    store.getState().dismiss('export');
    return (await exporters.EXPORTS[kind](store.getState())) ?? undefined;
  } catch (error) {
    store.getState().notify({ topic: 'export', tone: 'block', text: `Nothing was exported. ${errorMessage(error)}` });
  }
}
