// Finds hooks that are written where the runtime does not read them.
import { isObject, type JsonObject } from '../protocol/json';
import { isHookEvent } from '../protocol/names';
import type { KeyPath } from './document';

/** Under these events the runtime would rather drop a whole file than run some of its guards. */
export const GUARD_EVENTS: string[] = ['PreToolUse', 'PermissionRequest', 'PreSkillShellCommand'];

function holdsGroups(value: unknown): boolean {
  return Array.isArray(value) && value.some((group) => isObject(group) && Array.isArray(group.hooks));
}

/** The places, outside the events of `hooks`, that hold what looks like an event's groups. */
export function strayLists(object: JsonObject, path: KeyPath): { path: KeyPath; written: unknown }[] {
  // A YAML alias can make a value hold itself.
  if (path.length > 3) return [];
  const inTable = path.length === 1 && path[0] === 'hooks';
  return Object.entries(object).flatMap(([name, written]) => {
    if (inTable && Array.isArray(written)) {
      return written.flatMap((group, index) => (isObject(group) ? strayLists(group, [...path, name, index]) : []));
    }
    if (inTable && isHookEvent(name)) return [];
    const isStray = holdsGroups(written) || (GUARD_EVENTS.includes(name) && isObject(written));
    // Hooks of other events may be parked under any key.
    if (isStray && isHookEvent(name) && !GUARD_EVENTS.includes(name) && path.length > 0) return [];
    if (isStray && name !== 'hooks') return { path: [...path, name], written };
    return isObject(written) ? strayLists(written, [...path, name]) : [];
  });
}
