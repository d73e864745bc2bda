import { useState } from 'react';
import { Button } from '../../_ui/button';
import { CopyButton, copyText } from '../../_ui/copy-button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, Input } from '../../_ui/field';
import { errorMessage } from '../error-message';
import { shareUrl } from '../export/share-url';
import { usePlaygroundContext } from '../store/context';
import { filesOf } from '../store/files';
import styles from './toolbar.module.css';

/** Chat programs and issue trackers begin to cut links off at about this length. */
const LONG_LINK = 8000;

interface Shared {
  url: string;
  copied: boolean;
  paths: string[];
}

export function ShareButton() {
  const { store } = usePlaygroundContext();
  const [shared, setShared] = useState<Shared>();

  async function handleShare() {
    const { work, notify } = store.getState();
    try {
      const url = await shareUrl(work.snapshot);
      setShared({ url, copied: await copyText(url), paths: Object.keys(filesOf(work.snapshot)) });
    } catch (error) {
      notify({ topic: 'export', tone: 'block', text: `No link was made. ${errorMessage(error)}` });
    }
  }

  return (
    <>
      <Button onClick={handleShare}>Share</Button>
      {shared && <ShareDialog {...shared} onClose={() => setShared(undefined)} />}
    </>
  );
}

function ShareDialog({ url, copied, paths, onClose }: Shared & { onClose(): void }) {
  const length = `${url.length.toLocaleString('en')} characters.`;
  return (
    <Dialog
      title={copied ? 'Link copied' : 'Copy this link'}
      description="The link itself holds your files, set-up, mocks, tests and steps. Nothing is uploaded, and anyone who has it can read them."
      onClose={onClose}
    >
      <Field
        label="Link"
        hint={url.length > LONG_LINK ? `${length} Some chat programs cut off links this long.` : length}
      >
        {(control) => <Input {...control} readOnly value={url} onFocus={(event) => event.target.select()} />}
      </Field>
      <p className={styles.small}>Files in it: {paths.join(', ') || 'none'}</p>
      <DialogActions>
        <CopyButton text={url}>Copy the link</CopyButton>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
