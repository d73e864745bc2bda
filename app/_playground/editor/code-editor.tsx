import { useEffect, useRef } from 'react';
import type { CaseTrace } from '@/lib/engine/trace';
import { usePlaygroundContext } from '../store/context';
import { activeFileOf, filesOf, writeFile } from '../store/files';
import { selectedIndex } from '../store/session';
import type { PlaygroundState, PlaygroundStore, Run } from '../store/state';
import styles from './editor.module.css';
import { createEditor, monaco } from './monaco';
import { createProjectModels } from './project-models';

type Editor = monaco.editor.IStandaloneCodeEditor;

/** Tab indents, so it cannot also leave the editor, except straight after Escape. */
function letEscapeFreeTab(editor: Editor) {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    editor.updateOptions({ tabFocusMode: keyCode === monaco.KeyCode.Escape });
  });
  editor.onMouseDown(() => editor.updateOptions({ tabFocusMode: false }));
}

/** The results beside the code are those of the moment on show. */
function upToSelected({ snapshot, trace }: Run): CaseTrace {
  return { ...trace, steps: trace.steps.slice(0, selectedIndex(snapshot) + 1) };
}

function mountEditor(element: HTMLElement, store: PlaygroundStore): () => void {
  // Someone who only tabs through the page is not held up: Tab indents once they have clicked or typed.
  const editor = createEditor(element, { tabFocusMode: true, ariaLabel: 'Code' });
  letEscapeFreeTab(editor);
  const models = createProjectModels((path, text) =>
    store.getState().edit((snapshot) => writeFile(snapshot, path, text), { typing: true }),
  );
  const viewStates = new WeakMap<monaco.editor.ITextModel, monaco.editor.ICodeEditorViewState | null>();

  function show(path: string | undefined) {
    const previous = editor.getModel();
    const next = path === undefined ? undefined : models.get(path);
    if (!next || next === previous) return;
    if (previous) viewStates.set(previous, editor.saveViewState());
    editor.setModel(next);
    editor.restoreViewState(viewStates.get(next) ?? null);
  }

  function update(state: PlaygroundState, before?: PlaygroundState) {
    const { work, run, diagnoses, revealed } = state;
    const reopened = state.generation !== before?.generation;
    // Undo must not reach back into what was open before.
    if (reopened) models.sync({});
    if (reopened || work.snapshot !== before?.work.snapshot) {
      models.sync(filesOf(work.snapshot));
      show(activeFileOf(work.snapshot));
    }
    if (reopened || run !== before?.run || diagnoses !== before?.diagnoses)
      models.annotate(run && upToSelected(run), diagnoses);
    if (before && revealed && revealed !== before.revealed) {
      const position = { lineNumber: revealed.location.line, column: revealed.location.column ?? 1 };
      editor.setPosition(position);
      editor.revealPositionInCenterIfOutsideViewport(position);
      editor.focus();
      element.scrollIntoView({ block: 'nearest' });
    }
  }

  update(store.getState());
  const unsubscribe = store.subscribe(update);
  return () => {
    unsubscribe();
    editor.dispose();
    models.dispose();
  };
}

export default function CodeEditor() {
  const { store } = usePlaygroundContext();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => (element.current ? mountEditor(element.current, store) : undefined), [store]);
  return (
    <>
      <div ref={element} className={styles.monaco} />
      <p className={styles.wayOut}>
        <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor
      </p>
    </>
  );
}
