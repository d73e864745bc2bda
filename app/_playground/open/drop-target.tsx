import { useEffect, useState } from 'react';
import { usePlaygroundContext } from '../store/context';
import styles from './drop-target.module.css';
import { openPicked } from './open-picked';
import { droppedFiles } from './picked-files';

/** Takes files dropped anywhere on the page, before the editor or the browser does. */
export function DropTarget() {
  const { store } = usePlaygroundContext();
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    function listen(
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, transfer: DataTransfer) => void,
    ) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        handle(event, event.dataTransfer);
      };
      window.addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    listen('dragover', () => setDragging(true));
    listen('dragleave', (event) => setDragging(event.relatedTarget !== null));
    listen('drop', (_event, transfer) => {
      setDragging(false);
      void openPicked(store, droppedFiles(transfer));
    });
    return () => listening.abort();
  }, [store]);

  if (!dragging) return null;
  return (
    <div className={styles.target}>
      <strong>Drop a .claude folder, a transcript, or a settings, scenario or trace file</strong>
      It is read in your browser and sent nowhere. Your draft is kept.
    </div>
  );
}
