import type { SourceLocation } from '@/lib/config/types';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { CaseTrace } from '@/lib/engine/trace';
import { quickFixOffset } from '../store/files';
import { inlineResults, markersOf } from './annotations';
import styles from './editor.module.css';
import { languageOf } from './languages';
import { createModel, monaco, textOf } from './monaco';

type Model = monaco.editor.ITextModel;

interface OpenFile {
  model: Model;
  /** The text that the store has. Monaco evens out mixed line ends, so the model's may differ. */
  text: string;
  decorations: string[];
}

/** One Monaco model for each of the project's files, so that imports between them resolve. */
export function createProjectModels(onEdit: (path: string, text: string) => void) {
  const open = new Map<string, OpenFile>();
  let diagnoses: Diagnosis[] = [];
  let syncing = false;

  function add(path: string, text: string) {
    const model = createModel(text, languageOf(path, text), monaco.Uri.file(`/project/${path}`));
    const file = { model, text, decorations: [] };
    model.onDidChangeContent(() => {
      if (syncing) return;
      file.text = textOf(model);
      onEdit(path, file.text);
    });
    open.set(path, file);
  }

  /** As an edit, so that a quick fix can be undone. */
  function replaceText(file: OpenFile, text: string) {
    syncing = true;
    file.text = text;
    file.model.pushStackElement();
    const edit = { range: file.model.getFullModelRange(), text: text.replace(/^\uFEFF/, '') };
    if (text.startsWith('\uFEFF') === textOf(file.model).startsWith('\uFEFF')) {
      file.model.pushEditOperations(null, [edit], () => null);
    } else {
      file.model.setValue(text);
    }
    file.model.pushStackElement();
    syncing = false;
  }

  function sync(files: Record<string, string>) {
    for (const [path, { model }] of open) {
      if (Object.hasOwn(files, path)) continue;
      model.dispose();
      open.delete(path);
    }
    for (const [path, text] of Object.entries(files)) {
      const file = open.get(path);
      if (!file) add(path, text);
      else if (file.text !== text) replaceText(file, text);
    }
  }

  function annotate(trace: CaseTrace | undefined, latest: Diagnosis[]) {
    diagnoses = latest;
    const markers = trace ? markersOf(trace, diagnoses) : [];
    const results = trace ? inlineResults(trace) : [];
    for (const [path, file] of open) {
      const { model } = file;
      const isHere = ({ location }: { location: SourceLocation }) =>
        location.file === path && location.line <= model.getLineCount();
      const modelMarkers = markers.filter(isHere).map(({ location, severity, message, rule }) => ({
        ...rangeAt(model, location),
        severity: severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
        source: 'hooklab',
        code: rule,
        message,
      }));
      monaco.editor.setModelMarkers(model, 'hooklab', modelMarkers);
      const decorations = results.filter(isHere).map(({ location: { line }, text, tone }) => ({
        range: new monaco.Range(line, 1, line, model.getLineMaxColumn(line)),
        options: {
          after: {
            // A plain space would let the line wrap inside the label.
            content: text.replace(/\s/g, '\u00a0'),
            inlineClassName: `${styles.inlineResult} ${styles[tone] ?? ''}`,
            inlineClassNameAffectsLetterSpacing: true,
            cursorStops: monaco.editor.InjectedTextCursorStops.None,
          },
        },
      }));
      file.decorations = model.deltaDecorations(file.decorations, decorations);
    }
  }

  const quickFixes = monaco.languages.registerCodeActionProvider('*', {
    provideCodeActions(model, { startLineNumber, endLineNumber }) {
      const actions = diagnoses.flatMap(({ location, quickFix }) => {
        if (!location || !quickFix || open.get(location.file)?.model !== model) return [];
        if (location.line < startLineNumber || location.line > endLineNumber) return [];
        const target = open.get(quickFix.file)?.model;
        const at = target && quickFixOffset(target.getValue(), quickFix);
        if (!target || at === undefined) return [];
        const range = monaco.Range.fromPositions(
          target.getPositionAt(at),
          target.getPositionAt(at + quickFix.find.length),
        );
        const edit = { resource: target.uri, versionId: undefined, textEdit: { range, text: quickFix.replace } };
        return [{ title: quickFix.title, kind: 'quickfix', isPreferred: true, edit: { edits: [edit] } }];
      });
      return { actions, dispose() {} };
    },
  });

  return {
    sync,
    annotate,
    get: (path: string) => open.get(path)?.model,
    dispose() {
      quickFixes.dispose();
      sync({});
    },
  };
}

/** The string or name at a place or, without one, the rest of the line. */
function rangeAt(model: Model, { line, column }: SourceLocation): monaco.IRange {
  const startColumn = column ?? Math.max(1, model.getLineFirstNonWhitespaceColumn(line));
  const rest = model.getLineContent(line).slice(startColumn - 1);
  const token = column === undefined ? undefined : /^("[^"]*"(?!:)|'[^']*')/.exec(rest)?.[0];
  return { startLineNumber: line, startColumn, endLineNumber: line, endColumn: startColumn + (token ?? rest).length };
}
