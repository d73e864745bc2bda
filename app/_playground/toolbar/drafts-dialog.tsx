import { useState } from 'react';
import { Badge } from '../../_ui/badge';
import { Button, IconButton } from '../../_ui/button';
import { Dialog } from '../../_ui/dialog';
import type { StoredDraft } from '../drafts/drafts';
import { download, slug } from '../export/download';
import { usePlayground, usePlaygroundContext } from '../store/context';
import styles from './toolbar.module.css';

interface RowProps {
  draft: StoredDraft;
  isOpen: boolean;
  onOpen(): void;
  onDelete(): void;
}

function Row({ draft: { title, savedAt, text }, isOpen, onOpen, onDelete }: RowProps) {
  const [doomed, setDoomed] = useState(false);
  return (
    <li className={styles.draft}>
      <span className={styles.draftName}>
        {title}
        {savedAt > 0 && <span className={styles.small}>{new Date(savedAt).toLocaleString()}</span>}
      </span>
      {isOpen ? (
        <Badge tone="accent">Open now</Badge>
      ) : (
        <Button small onClick={onOpen}>
          Open
        </Button>
      )}
      <Button small variant="quiet" onClick={() => download(`${slug(title)}.draft.json`, text)}>
        Download
      </Button>
      {doomed ? (
        <Button small autoFocus onClick={onDelete} onBlur={() => setDoomed(false)}>
          Delete for good
        </Button>
      ) : (
        <IconButton small icon="trash" label={`Delete ${title}`} onClick={() => setDoomed(true)} />
      )}
    </li>
  );
}

export function DraftsDialog({ onClose }: { onClose(): void }) {
  const { store, drafts } = usePlaygroundContext();
  const openId = usePlayground((state) => state.draftId);
  const [list, setList] = useState(drafts.list);

  function handleOpen(id: string) {
    void store.getState().openDraft(id);
    onClose();
  }

  function handleDelete(id: string) {
    drafts.remove(id);
    setList(drafts.list());
    if (id === store.getState().setAside?.draftId) store.setState({ setAside: undefined });
    if (id === openId) void store.getState().openDraft();
  }

  return (
    <Dialog
      title="Drafts"
      description="Your first change to an example, link or file makes it a draft. Drafts stay in this browser until you delete them."
      onClose={onClose}
    >
      {list.length === 0 && <p>There are none yet.</p>}
      <ul className={styles.list}>
        {list.map((draft) => (
          <Row
            key={draft.id}
            draft={draft}
            isOpen={draft.id === openId}
            onOpen={() => handleOpen(draft.id)}
            onDelete={() => handleDelete(draft.id)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
