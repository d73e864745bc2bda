import { useState } from 'react';
import { Button, DropdownButton } from '../../_ui/button';
import { CopyButton } from '../../_ui/copy-button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, TextArea } from '../../_ui/field';
import { Menu, MenuItem } from '../../_ui/menu';
import { download } from '../export/download';
import type { ExportedText } from '../export/exports';
import { runExport } from '../export/run-export';
import { usePlayground, usePlaygroundContext } from '../store/context';

function TextDialog({ title, description, fileName, text, onClose }: ExportedText & { onClose(): void }) {
  return (
    <Dialog wide title={title} description={description} onClose={onClose}>
      <Field label={fileName}>{(control) => <TextArea {...control} readOnly rows={18} value={text} />}</Field>
      <DialogActions>
        <Button onClick={() => download(fileName, text)}>Download</Button>
        <CopyButton variant="primary" text={text} />
      </DialogActions>
    </Dialog>
  );
}

export function ExportMenu() {
  const { store } = usePlaygroundContext();
  const hasRun = usePlayground((state) => state.run !== undefined);
  const [shown, setShown] = useState<ExportedText>();
  const exporting = (kind: Parameters<typeof runExport>[1]) => async () => setShown(await runExport(store, kind));
  return (
    <>
      <Menu align="end" trigger={<DropdownButton>Export</DropdownButton>}>
        <MenuItem hint="A zip of your files and tests, for hooklab test" onSelect={exporting('project')}>
          Project folder
        </MenuItem>
        <MenuItem hint="Your hooks in a program that calls query()" onSelect={exporting('snippet')}>
          SDK snippet…
        </MenuItem>
        <MenuItem hint="One scenario file with everything in it" onSelect={exporting('tests')}>
          Tests
        </MenuItem>
        <MenuItem
          hint="The code, the event and the result, as Markdown"
          disabled={!hasRun}
          onSelect={exporting('report')}
        >
          Bug report…
        </MenuItem>
        <MenuItem hint="This run, to open later without running it" disabled={!hasRun} onSelect={exporting('trace')}>
          Trace file
        </MenuItem>
      </Menu>
      {shown && <TextDialog {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
