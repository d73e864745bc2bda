import { useState } from 'react';
import { Callout } from '../../_trace/parts';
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
  /** Those of the files that the CLI would not put in a link as they are. */
  risky: string[];
  /** The run on show needs this file of a picked folder, and without the folder would take it for absent. */
  unread?: string;
}

export function ShareButton() {
  const { store } = usePlaygroundContext();
  const [shared, setShared] = useState<Shared>();

  async function handleShare() {
    const { work, run, notify } = store.getState();
    try {
      const url = await shareUrl(work.snapshot);
      const copied = await copyText(url);
      const { withhold } = await import('@/lib/share/withhold');
      const files = Object.entries(filesOf(work.snapshot));
      const risky = files.filter(([path, text]) => withhold(path, text).notes.length > 0).map(([path]) => path);
      setShared({ url, copied, paths: files.map(([path]) => path), risky, unread: run?.trace.error?.unread });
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

function ShareDialog({ url, copied, paths, risky, unread, onClose }: Shared & { onClose(): void }) {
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
      {risky.length > 0 && (
        <div role="alert">
          <Callout tone="warn">Look for secrets before you send it. They are often in {risky.join(', ')}.</Callout>
        </div>
      )}
      {unread && (
        <div role="alert">
          <Callout tone="warn">
            Your hooks need {unread}, which is not in the link. They will run without it, and may give another verdict.
          </Callout>
        </div>
      )}
      <DialogActions>
        <CopyButton text={url}>Copy the link</CopyButton>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
