import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Setup } from '../../scenario/types';
import { shownPath } from '../files';
import { noHooksSentence } from './looked-at';

const MOST_NAMED = 5;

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
    ...(callbacks ? [] : ['For SDK callbacks, name their module with --callbacks.']),
  ];
}
