import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../_ui/button';
import { HEADER_TOOLS_ID } from '../../_ui/site-header';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { ExampleMenu } from './example-menu';
import { ExportMenu } from './export-menu';
import { OpenMenu } from './open-menu';
import { ShareButton } from './share-button';
import styles from './toolbar.module.css';

function RunButton() {
  const runNow = usePlayground((state) => state.runNow);
  useEffect(() => {
    function handleKey(event: KeyboardEvent) {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      // Monaco would take it for "insert a line".
      event.stopPropagation();
      runNow();
    }
    window.addEventListener('keydown', handleKey, true);
    return () => window.removeEventListener('keydown', handleKey, true);
  }, [runNow]);
  return (
    <Button variant="primary" aria-keyshortcuts="Control+Enter Meta+Enter" onClick={runNow}>
      Run
      <span aria-hidden="true" className={styles.shortcut}>
        {navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'} ↵
      </span>
    </Button>
  );
}

export function Toolbar({ inHeader }: { inHeader: boolean }) {
  const { embedded } = usePlaygroundContext();
  const header = inHeader && document.getElementById(HEADER_TOOLS_ID);
  const toolbar = (
    <div className={styles.toolbar} data-own-row={!header}>
      {!embedded && <ExampleMenu />}
      <div className={styles.actions}>
        {!embedded && <OpenMenu />}
        <ExportMenu />
        <ShareButton />
        <RunButton />
      </div>
    </div>
  );
  return header ? createPortal(toolbar, header) : toolbar;
}
