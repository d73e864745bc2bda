import { type ChangeEvent, useRef, useState } from 'react';
import { DropdownButton } from '../../_ui/button';
import { Menu, MenuItem } from '../../_ui/menu';
import { eventStarter } from '../open/event-starter';
import { openPicked } from '../open/open-picked';
import { chosenFiles } from '../open/picked-files';
import { usePlaygroundContext } from '../store/context';
import { withScenario } from '../store/files';
import { DraftsDialog } from './drafts-dialog';

/** React's types lack the attribute that makes an input take a folder. */
const TAKES_FOLDER = { webkitdirectory: '' };

export function OpenMenu() {
  const { store } = usePlaygroundContext();
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [showsDrafts, setShowsDrafts] = useState(false);

  function handleChoice({ target }: ChangeEvent<HTMLInputElement>) {
    void openPicked(store, chosenFiles([...(target.files ?? [])]));
    // Otherwise choosing the same file again would be no change.
    target.value = '';
  }

  function startAfresh() {
    const snapshot = withScenario(eventStarter('PreToolUse'), { name: undefined });
    store.getState().open({
      origin: 'New',
      title: 'Untitled',
      snapshot: { ...snapshot, step: { tool: 'Bash', input: { command: 'npm test' } } },
    });
  }

  return (
    <>
      <Menu align="end" trigger={<DropdownButton>Open</DropdownButton>}>
        <MenuItem hint="A .claude folder, a project or a plugin" onSelect={() => folderInput.current?.click()}>
          Folder…
        </MenuItem>
        <MenuItem
          hint="Settings, callbacks, a scenario, a trace or a transcript"
          onSelect={() => fileInput.current?.click()}
        >
          File…
        </MenuItem>
        <MenuItem hint="Everything you have changed in this browser" onSelect={() => setShowsDrafts(true)}>
          Drafts…
        </MenuItem>
        <MenuItem hint="One hook that does nothing yet" onSelect={startAfresh}>
          New
        </MenuItem>
      </Menu>
      <input ref={fileInput} type="file" multiple hidden onChange={handleChoice} />
      <input ref={folderInput} type="file" hidden onChange={handleChoice} {...TAKES_FOLDER} />
      {showsDrafts && <DraftsDialog onClose={() => setShowsDrafts(false)} />}
    </>
  );
}
