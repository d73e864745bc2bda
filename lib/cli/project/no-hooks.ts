import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import { diskFiles } from '../../hosts/node/disk-files';
import { HOOK_EVENTS } from '../../protocol/names';
import type { Setup } from '../../scenario/types';
import { shownPath } from '../files';
import { noHooksSentence } from './looked-at';

const MOST_NAMED = 5;
const MOST_READ = 2000;
const SDK_IMPORT = /claude[-_]agent[-_]sdk/;
const EVENT_KEY = new RegExp(
  `\\b(${HOOK_EVENTS.join('|')})["']?\\s*:\\s*\\[|\\b(canUseTool\\s*[:(]|can_use_tool\\s*=)`,
);
const NOT_SOURCES = ['**/{node_modules,dist,build,out,venv,test,tests}', '**/*.{d,test,spec}.*'];

/** Files that name the Agent SDK and seem to give it callbacks. They are not loaded unasked, since that runs them. */
export function likelyCallbacks(root: string): string[] {
  const files = diskFiles({ project: root, home: root });
  const paths = globSync(['**/*.{ts,mts,js,mjs,py}'], { cwd: root, absolute: true, deep: 5, ignore: NOT_SOURCES });
  const isLikely = (text = '') => SDK_IMPORT.test(text) && EVENT_KEY.test(text);
  return paths
    .sort()
    .slice(0, MOST_READ)
    .filter((path) => isLikely(files.read(path)))
    .slice(0, MOST_NAMED)
    .map(shownPath);
}

export function callbacksHint(likely: string[]): string {
  if (likely.length === 0) return 'For SDK callbacks, name their module with --callbacks.';
  return `SDK callbacks seem to be in ${likely.join(', ')}. To load them, which runs the file up to its \`query()\`, add --callbacks ${likely[0]}`;
}

/** Says where hooks were looked for, and which folders below `root` seem to have some. */
export function noHooksSentences(root: string, { plugins, callbacks }: Pick<Setup, 'plugins' | 'callbacks'>): string[] {
  const options = { cwd: root, absolute: true, dot: true, deep: 5, ignore: ['**/node_modules', '**/.git', '**/.venv'] };
  const below = globSync(['*/**/hooks/hooks.json', '*/**/.claude/settings.json'], options)
    .map((file) => shownPath(dirname(dirname(file))))
    .sort();
  const named = [...new Set(below)].slice(0, MOST_NAMED).join(', ');
  return [
    noHooksSentence(root, { plugins, callbacks }),
    ...(below.length > 0 ? [`These folders may have some, so name one of them: ${named}.`] : []),
    ...(callbacks ? [] : [callbacksHint(likelyCallbacks(root))]),
  ];
}
