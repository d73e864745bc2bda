import * as monaco from 'monaco-editor/editor';
import { type PythonVocabulary, suggestPython } from './python-suggestions';

const { CompletionItemKind } = monaco.languages;
const KINDS = {
  name: CompletionItemKind.Class,
  argument: CompletionItemKind.Variable,
  key: CompletionItemKind.Field,
  value: CompletionItemKind.EnumMember,
};

/** Above the first import, which keeps a `#!` line, a docstring and `from __future__` first. */
function importOf(name: string, model: monaco.editor.ITextModel) {
  const lines = model.getLinesContent();
  const line = Math.max(1, 1 + lines.findIndex((text) => /^(import |from (?!__future__))/.test(text)));
  return { range: new monaco.Range(line, 1, line, 1), text: `from claude_agent_sdk import ${name}\n` };
}

export function completePython(vocabulary: PythonVocabulary): void {
  monaco.languages.registerCompletionItemProvider('python', {
    triggerCharacters: ['"', "'"],
    provideCompletionItems(model, position) {
      const text = model.getValue();
      const { startColumn, endColumn } = model.getWordUntilPosition(position);
      const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
      const found = suggestPython(text.slice(0, model.getOffsetAt(position)), text, vocabulary);
      const suggestions = found.map(({ name, kind, description, needsImport }) => ({
        label: name,
        kind: KINDS[kind],
        documentation: description && { value: description },
        insertText: name,
        range,
        additionalTextEdits: needsImport ? [importOf(name, model)] : [],
      }));
      return { suggestions };
    },
  });
}
