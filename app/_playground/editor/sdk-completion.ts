import * as monaco from 'monaco-editor/editor';

const SDK_PACKAGE = '@anthropic-ai/claude-agent-sdk';

/** Monaco completes only what a file has imported. This offers the SDK's other types, and adds their import. */
export function completeSdkTypes(names: string[]): void {
  monaco.languages.registerCompletionItemProvider('typescript', {
    provideCompletionItems(model, position) {
      const { word, startColumn, endColumn } = model.getWordUntilPosition(position);
      const line = model.getLineContent(position.lineNumber);
      if (!/^[A-Z]/.test(word) || line[startColumn - 2] === '.' || line.startsWith('import'))
        return { suggestions: [] };
      const text = model.getValue();
      const known = (text.match(/\bimport\b[^;'"]*|\b(type|interface|class)\s+\w+/g) ?? []).join(' ').split(/\W+/);
      const top = text.startsWith('#!') ? 2 : 1;
      const suggestions = names
        .filter((name) => !known.includes(name))
        .map((name) => ({
          label: { label: name, description: SDK_PACKAGE },
          kind: monaco.languages.CompletionItemKind.Interface,
          insertText: name,
          range: new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn),
          additionalTextEdits: [
            { range: new monaco.Range(top, 1, top, 1), text: `import type { ${name} } from "${SDK_PACKAGE}";\n` },
          ],
        }));
      return { suggestions };
    },
  });
}
