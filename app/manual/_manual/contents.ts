// The manual is the Markdown in docs/. It is read while the site is built, so no browser loads a renderer.
import { readFileSync } from 'node:fs';
import { type RenderedPage, renderPage } from './render';

export interface ManualPage extends RenderedPage {
  /** The file's name without `.md`, and the last part of its route. */
  name: string;
}

export const MANUAL_PARTS = [
  { title: 'Guides', names: ['testing-hooks', 'sdk-agents', 'real-runtime', 'replay', 'playground'] },
  { title: 'Reference', names: ['scenarios', 'cli', 'diagnoses', 'claude-code', 'agreement'] },
  { title: 'Working on Hooklab', names: ['architecture', 'contributing', 'benchmarks'] },
];

export const PAGE_NAMES = MANUAL_PARTS.flatMap(({ names }) => names);

export function readPage(name: string): ManualPage {
  return { name, ...renderPage(readFileSync(`docs/${name}.md`, 'utf8')) };
}
