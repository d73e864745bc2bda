import { errorMessage } from '../error-message';
import type { PlaygroundStore } from '../store/state';
import { showFound } from './found';
import type { PickedFile } from './picked-files';

export async function openPicked(store: PlaygroundStore, picking: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  try {
    const [picked, { openFiles }] = await Promise.all([picking, import('./open-files')]);
    showFound(store, await openFiles(picked));
  } catch (error) {
    store.getState().notify({ topic: 'open', tone: 'block', text: errorMessage(error) });
  }
}
