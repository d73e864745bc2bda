import type { Setup } from '../../scenario/types';

const PLACES = ['.claude/settings.json', '.claude/settings.local.json', '.claude/skills', '.claude/agents'];

export function noHooksSentence(
  root: string,
  { plugins = [], callbacks }: Pick<Setup, 'plugins' | 'callbacks'>,
): string {
  const given = [...plugins.map((plugin) => `the plugin ${plugin}`), ...(callbacks ? [callbacks] : [])];
  return `No hooks were found in ${root}. Hooklab looked at ${[...PLACES, ...given].join(', ')}.`;
}
