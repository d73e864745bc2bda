import { useRef } from 'react';
import { Button } from '../../_ui/button';
import { errorMessage } from '../error-message';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { writeFile } from '../store/files';
import { readText } from './picked-files';
import { offeredFile } from './unread';

const MOST_BYTES = 1024 * 1024;

async function textOf(path: string, file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`${path} is larger than 1 MB, which is the limit.`);
  const text = await readText(file);
  if (text.includes('\0')) throw new Error(`${path} is not UTF-8 text.`);
  return text;
}

/** Adds a file of the picked folder that a run needs. After a reload, the visitor has to pick it again. */
export function ReadUnread({ path }: { path: string }) {
  const { store } = usePlaygroundContext();
  const unread = usePlayground(({ work }) => work.unread);
  const input = useRef<HTMLInputElement>(null);
  const offered = unread && offeredFile(unread, path);

  async function add(file: File | Promise<File>) {
    const { edit, notify } = store.getState();
    try {
      const text = await textOf(path, await file);
      edit((snapshot) => writeFile(snapshot, path, text));
    } catch (error) {
      notify({ topic: 'open', tone: 'block', text: `${errorMessage(error)} Run “hooklab run” in the folder.` });
    }
  }

  return (
    <p>
      <Button small onClick={() => (offered ? add(offered.file()) : input.current?.click())}>
        {offered ? `Read ${path}` : `Choose ${path}…`}
      </Button>{' '}
      It then becomes one of your files here, and links and exports hold it.
      <input ref={input} type="file" hidden onChange={({ target }) => target.files?.[0] && add(target.files[0])} />
    </p>
  );
}
