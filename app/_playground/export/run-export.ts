import { errorMessage } from '../error-message';
import type { PlaygroundStore } from '../store/state';
import type { EXPORTS, ExportedText } from './exports';

const RUN_ELSEWHERE: (keyof typeof EXPORTS)[] = ['project', 'tests', 'snippet'];

/** Downloads a file, or yields a text to show. */
export async function runExport(store: PlaygroundStore, kind: keyof typeof EXPORTS): Promise<ExportedText | undefined> {
  try {
    const [exporters, { sandboxRemark }] = await Promise.all([import('./exports'), import('./portable')]);
    store.getState().dismiss('export');
    const text = await exporters.EXPORTS[kind](store.getState());
    const remark = RUN_ELSEWHERE.includes(kind) && sandboxRemark(store.getState().work.snapshot.scenario);
    if (remark) store.getState().notify({ topic: 'export', tone: 'warn', text: remark });
    return text ?? undefined;
  } catch (error) {
    store.getState().notify({ topic: 'export', tone: 'block', text: `Nothing was exported. ${errorMessage(error)}` });
  }
}
