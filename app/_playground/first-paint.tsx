import { useState, useSyncExternalStore } from 'react';
import { StepView } from '../_trace/step-view';
import { DRAFT_PREFIX } from './drafts/drafts';
import { CodePreview } from './editor/code-preview';
import styles from './layout.module.css';
import { FirstStrip } from './session/first-strip';
import { usePlayground, usePlaygroundContext } from './store/context';
import { activeFileOf, filesOf } from './store/files';
import { selectedIndex } from './store/session';

/**
 * The HTML holds the starting code and its verdict. Where a draft or an address is about to take their place, this
 * hides them before the first paint. Reading blocked storage throws.
 */
function hidingScript(draftKey: string | undefined, followsAddress: boolean): string {
  const prefix = JSON.stringify(`${DRAFT_PREFIX}${draftKey}/`);
  const rivals = [
    followsAddress && 'location.hash',
    followsAddress && draftKey && 'location.search',
    draftKey && `Object.keys(localStorage).some((key) => key.startsWith(${prefix}))`,
  ];
  return `try{if(${rivals.filter(Boolean).join('||')})document.documentElement.dataset.opening='other'}catch{}`;
}

const subscribeToNothing = () => () => {};

/** The code and its trace, laid out as the workbench will be, with as little script as possible. Without `draftKey`, no draft takes their place. */
export function FirstPaint({ draftKey }: { draftKey?: string }) {
  const { embedded } = usePlaygroundContext();
  const opened = usePlayground(({ generation }) => generation > 0);
  const fromServer = useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
  const [wasInHtml] = useState(fromServer);
  const snapshot = usePlayground(({ work }) => (opened || wasInHtml ? work.snapshot : undefined));
  const run = usePlayground((state) => snapshot && state.run);
  const path = snapshot && activeFileOf(snapshot);
  return (
    <div className={styles.firstPaint} data-embedded={embedded} data-opened={opened} aria-busy="true">
      {fromServer && <script>{hidingScript(draftKey, !embedded)}</script>}
      <div className={styles.firstCode}>
        <div className={styles.firstTab}>{path}</div>
        <div className={styles.firstText}>{path && <CodePreview text={filesOf(snapshot)[path] ?? ''} />}</div>
      </div>
      <div className={styles.firstResult}>
        <div className={styles.firstTab}>Trace</div>
        <div className={styles.result}>
          {run && <FirstStrip run={run} />}
          {run ? (
            <StepView trace={run.trace} stepIndex={selectedIndex(run.snapshot)} />
          ) : (
            <p className={styles.waiting}>Starting the sandbox…</p>
          )}
        </div>
      </div>
    </div>
  );
}
