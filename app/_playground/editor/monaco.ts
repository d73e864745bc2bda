// Everything that imports this file is loaded lazily: Monaco is many times the size of the rest of the page.
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/python/register';
import 'monaco-editor/languages/definitions/shell/register';
import 'monaco-editor/languages/definitions/typescript/register';
import 'monaco-editor/languages/definitions/yaml/register';
import { currentTheme, onThemeChange } from '../../_ui/theme';
import { editorTheme } from './themes';

self.MonacoEnvironment = {
  getWorker(_id, label) {
    if (label === 'json') return new Worker(new URL('./json.worker.ts', import.meta.url));
    if (label === 'typescript' || label === 'javascript') {
      return new Worker(new URL('./typescript.worker.ts', import.meta.url));
    }
    return new Worker(new URL('./editor.worker.ts', import.meta.url));
  },
};

function applyTheme() {
  monaco.editor.defineTheme('hooklab', editorTheme(currentTheme()));
  monaco.editor.setTheme('hooklab');
}

applyTheme();
onThemeChange(applyTheme);
// Monaco measures letters once, perhaps before the font has arrived.
document.fonts.addEventListener('loadingdone', () => monaco.editor.remeasureFonts());
// Monaco drops a request that a newer one overtakes by rejecting a promise that nobody awaits.
window.addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name === 'Canceled') event.preventDefault();
});

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12.5,
  lineHeight: 20,
  padding: { top: 10, bottom: 10 },
  folding: false,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 12,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  guides: { indentation: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  scrollBeyondLastLine: false,
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    useShadows: false,
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 10,
  },
  wordWrap: 'on',
  wrappingIndent: 'indent',
};

export function createEditor(element: HTMLElement, options: monaco.editor.IStandaloneEditorConstructionOptions) {
  return monaco.editor.create(element, { ...OPTIONS, ...options });
}

export function createModel(text: string, language: string | undefined, uri: monaco.Uri) {
  const model = monaco.editor.createModel(text, language, uri);
  const bracketColorizationOptions = { enabled: false, independentColorPoolPerBracketType: false };
  const indentSize = model.getLanguageId() === 'python' ? 4 : 2;
  model.updateOptions({ tabSize: indentSize, indentSize, bracketColorizationOptions });
  return model;
}

/** With its BOM, if it has one: the runtime may treat such a file differently. */
export function textOf(model: monaco.editor.ITextModel): string {
  return model.getValue(monaco.editor.EndOfLinePreference.TextDefined, true);
}

export { monaco };
