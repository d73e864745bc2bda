// Keeps from the page those parts of the editor that play no part in a test. Monaco is most of the work of a visit.
import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { globSync } from 'tinyglobby';

/** `none` leaves the preview that stands in while Monaco loads. `plain` edits, but neither checks nor completes. */
export type EditorParts = 'none' | 'plain' | 'all';

let editorChunks: string[] | undefined;

/** The bundler lists the chunks of each lazy import. These are the ones that are only ever loaded with Monaco. */
function findEditorChunks(): string[] {
  const cwd = 'out/_next';
  const texts = new Map(
    globSync('static/chunks/*.js', { cwd }).map((chunk) => [chunk, readFileSync(`${cwd}/${chunk}`, 'utf8')]),
  );
  const lists = [...texts.values()]
    .flatMap((text) => text.match(/\[("static\/chunks\/[^"]+",?)+\]/g) ?? [])
    .map((list): string[] => JSON.parse(list.replace(',]', ']')));
  const isEditor = (list: string[]) => list.some((chunk) => texts.get(chunk)?.includes('self.MonacoEnvironment='));
  const others = new Set(lists.filter((list) => !isEditor(list)).flat());
  return [...new Set(lists.filter(isEditor).flat())].filter((chunk) => !others.has(chunk));
}

/** Runs in the page. A refused request would show as an error, and one that hangs could hold up the `load` event. */
function withholdChunks(chunks: string[]): void {
  const { appendChild } = Node.prototype;
  HTMLHeadElement.prototype.appendChild = function <T extends Node>(node: T): T {
    const address = node instanceof Element && (node.getAttribute('src') ?? node.getAttribute('href'));
    if (!address || !chunks.some((chunk) => address.includes(chunk))) appendChild.call(this, node);
    return node;
  };
}

/** Runs in the page. */
function withholdLanguageWorkers(): void {
  const environment = { getWorker: () => new Promise(() => {}) };
  Object.defineProperty(self, 'MonacoEnvironment', { get: () => environment, set() {} });
}

/** Holds for the pages that load until the result is disposed of. */
export async function limitEditor(context: BrowserContext, parts: EditorParts) {
  if (parts === 'all') return undefined;
  if (parts === 'plain') return context.addInitScript(withholdLanguageWorkers);
  editorChunks ??= findEditorChunks();
  return context.addInitScript(withholdChunks, editorChunks);
}
