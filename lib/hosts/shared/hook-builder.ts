// Finds where hooks are written in a module that has registered none.
import type { CallbackModule } from '../../config/types';
import { isHookEvent } from '../../protocol/names';
import { findRuns, outline, type Piece, type SourceFile } from './source-outline';

const DECLARING = ['const', 'let', 'var', 'function', 'class'];

/** As in `PreToolUse: [{ hooks: … }]`. */
function startsEvent(level: Piece[], at: number): boolean {
  const [key, colon, list] = level.slice(at, at + 3);
  const holdsGroups = () => findRuns(list?.inside ?? [], (inner, index) => inner[index]?.text === 'hooks').length > 0;
  return isHookEvent(key?.text) && colon?.text === ':' && holdsGroups();
}

function builderIn(source: SourceFile): CallbackModule['builder'] {
  const top = outline(source);
  const end = top.findIndex(({ inside = [] }) => findRuns(inside, startsEvent).length > 0);
  const start = top.findLastIndex(({ text }, at) => at < end && DECLARING.includes(text) && top[at - 1]?.text !== '=');
  const [word, name, ...rest] = start < 0 ? [] : top.slice(start, end).filter(({ text }) => text !== '*');
  if (!word || !name || name.inside) return undefined;
  const isFunction = [word, ...rest].some(({ text }) => text === 'function' || text === '=>');
  const kind = word.text === 'class' ? 'class' : isFunction ? 'function' : 'value';
  return { name: name.text, kind, location: name.location };
}

/** The first top-level class, function or variable with a table of hooks in it. */
export function findHookBuilder(sources: SourceFile[]): CallbackModule['builder'] {
  return sources.map(builderIn).find(Boolean);
}
