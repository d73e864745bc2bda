import type { ReactNode } from 'react';
import { Prose } from '../_trace/prose';
import { Button, IconButton } from '../_ui/button';
import { Icon } from '../_ui/icon';
import styles from './notices.module.css';
import { usePlayground, usePlaygroundContext } from './store/context';
import type { Notice } from './store/state';

interface BarProps {
  tone: Notice['tone'];
  onDismiss(): void;
  children: ReactNode;
}

function Bar({ tone, onDismiss, children }: BarProps) {
  return (
    <div className={styles.bar} data-tone={tone} role={tone === 'neutral' ? 'note' : 'alert'}>
      {tone !== 'neutral' && <Icon name="warning" />}
      <div className={styles.text}>{children}</div>
      <IconButton small icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

export function Notices() {
  const { store } = usePlaygroundContext();
  const notices = usePlayground((state) => state.notices);
  const setAside = usePlayground((state) => state.setAside);
  const { dismiss, openDraft } = store.getState();
  return (
    <div>
      {notices.map(({ topic, tone, text }) => (
        <Bar key={topic} tone={tone} onDismiss={() => dismiss(topic)}>
          <span>
            <Prose text={text} />
          </span>
        </Bar>
      ))}
      {setAside && (
        <Bar tone="neutral" onDismiss={() => store.setState({ setAside: undefined })}>
          <span>Your draft “{setAside.title}” is kept.</span>
          <Button small onClick={() => openDraft(setAside.draftId)}>
            Back to my draft
          </Button>
        </Bar>
      )}
    </div>
  );
}

/** It floats, so that what was just clicked stays under the pointer. */
export function UndoOffer() {
  const { store } = usePlaygroundContext();
  const text = usePlayground(({ undo }) => undo?.text);
  return (
    <div aria-live="polite">
      {text && (
        <div className={styles.undo}>
          <span>
            <Prose text={text} />
          </span>
          <Button small onClick={store.getState().undoEdit}>
            Undo
          </Button>
          <IconButton small icon="close" label="Dismiss" onClick={() => store.setState({ undo: undefined })} />
        </div>
      )}
    </div>
  );
}
