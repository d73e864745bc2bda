import { errorMessage } from '../error-message';
import type { PlaygroundStore } from '../store/state';
import { showFound } from './found';
import type { PickedFile } from './picked-files';

export async function openPicked(store: PlaygroundStore, picking: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  try {
    const [picked, { openFiles }] = await Promise.all([picking, import('./open-files')]);
    if (picked.length > 0 && picked.every(({ path }) => /\.(jsonl|meta\.json)$/i.test(path))) {
      const transcript = picked.filter(({ path }) => /\.jsonl$/i.test(path));
      store.getState().dismiss('open');
      if (store.getState().preview) store.getState().showPreview(undefined);
      return store.setState({ transcript });
    }
    const found = await openFiles(picked);
    showFound(store, found);
    // No address leads back to picked files, so only a draft brings them back after a reload.
    if (!found.opening.trace) store.getState().keep();
  } catch (error) {
    store.getState().notify({ topic: 'open', tone: 'block', text: errorMessage(error) });
  }
}
