import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Button, IconButton } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Menu, MenuItem } from '../../_ui/menu';
import { Tab, TabList, TabPanel, Tabs } from '../../_ui/tabs';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { activeFileOf, deleteFile, filesOf, withScenario } from '../store/files';
import { CodePreview } from './code-preview';
import styles from './editor.module.css';
import { FileDialog } from './file-dialog';

const CodeEditor = lazy(() => import('./code-editor'));
// After the editor, so that the first verdict waits for none of it.
const TwinSwitch = lazy(() => import('./code-editor').then(() => import('./twin-switch')));

function Preview({ path }: { path: string }) {
  return <CodePreview text={usePlayground(({ work }) => filesOf(work.snapshot)[path] ?? '')} />;
}

function DeleteDialog({ path, onClose }: { path: string; onClose(): void }) {
  const edit = usePlayground((state) => state.edit);
  function handleDelete() {
    edit((snapshot) => deleteFile(snapshot, path), { undoable: `${path} was deleted.` });
    onClose();
  }
  return (
    <Dialog title={`Delete ${path}?`} description="You can undo this until your next change." onClose={onClose}>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={handleDelete}>
          Delete
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Stating the mode that a file has anyway still settles the doubt about one from a picked folder. */
function ModeItems({ path }: { path: string }) {
  const edit = usePlayground((state) => state.edit);
  const stated = usePlayground(({ work }) => work.snapshot.scenario.executable?.[path]);
  return [true, false].map((mode) => (
    <MenuItem
      key={String(mode)}
      disabled={stated === mode}
      onSelect={() =>
        edit((snapshot) => withScenario(snapshot, { executable: { ...snapshot.scenario.executable, [path]: mode } }))
      }
    >
      {mode ? 'Mark as executable' : 'Mark as not executable'}
    </MenuItem>
  ));
}

/** The shortest end of a path that tells it from the others. Settings keep their folder, which says whose they are. */
function tabLabel(path: string, paths: string[]): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isUnique = paths.every((other) => other === path || !`/${other}`.endsWith(`/${name}`));
  return isUnique && !name.startsWith('settings.') ? name : path;
}

/** Radix builds ids from a tab's value, and a path may hold spaces. */
const tabValue = encodeURIComponent;

export function EditorPane() {
  const { store, embedded } = usePlaygroundContext();
  const paths = usePlayground(useShallow(({ work }) => Object.keys(filesOf(work.snapshot))));
  const active = usePlayground(({ work }) => activeFileOf(work.snapshot));
  const [dialog, setDialog] = useState<'add' | 'rename' | 'delete'>();
  const close = () => setDialog(undefined);

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tab = active && list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (tab) list.current?.scrollBy(overhang(tab, list.current), 0);
  }, [active]);

  return (
    <Tabs
      asChild
      value={tabValue(active ?? '')}
      onValueChange={(value) => store.getState().selectFile(decodeURIComponent(value))}
    >
      <section aria-label="Editor" className={styles.pane}>
        <div className={styles.head}>
          <TabList ref={list} aria-label="Files" className={styles.tabs}>
            {paths.map((path) => (
              <Tab
                key={path}
                value={tabValue(path)}
                title={path}
                aria-label={path}
                onDoubleClick={() => setDialog('rename')}
              >
                {tabLabel(path, paths)}
              </Tab>
            ))}
          </TabList>
          <IconButton small icon="plus" label="Add a file" onClick={() => setDialog('add')} />
          <div className={styles.gap} />
          {!embedded && (
            <Suspense>
              <TwinSwitch />
            </Suspense>
          )}
          {active && (
            <Menu align="end" trigger={<IconButton small icon="more" label="File actions" />}>
              <MenuItem onSelect={() => setDialog('rename')}>Rename…</MenuItem>
              <ModeItems path={active} />
              <MenuItem onSelect={() => setDialog('delete')}>Delete…</MenuItem>
            </Menu>
          )}
        </div>
        {active ? (
          <TabPanel value={tabValue(active)} tabIndex={-1} className={styles.body}>
            <Suspense fallback={<Preview path={active} />}>
              <CodeEditor />
            </Suspense>
          </TabPanel>
        ) : (
          <p className={styles.empty}>There are no files. Add one with the + above.</p>
        )}
        {dialog === 'add' && <FileDialog onClose={close} />}
        {dialog === 'rename' && <FileDialog renamed={active} onClose={close} />}
        {dialog === 'delete' && active && <DeleteDialog path={active} onClose={close} />}
      </section>
    </Tabs>
  );
}

/** How far a list must scroll sideways to show a tab. `scrollIntoView` would scroll the page too. */
function overhang(tab: HTMLElement, list: HTMLElement): number {
  const inner = tab.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  return Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
}
