import type { HookGroup, ProjectFiles, RegisteredHook } from '../../config/types';
import { readSource, refuses } from '../../diagnose/source';
import { EVENTS } from '../../protocol/events';

const REFUSING_HELPER = /\b(deny|block|refuse|reject)\w*\(/i;

/** Tells guards from hooks that only log or add context, which must not be faulted for never blocking. */
export function looksLikeGuard(hook: RegisteredHook, { event }: HookGroup, files: ProjectFiles): boolean {
  const { handler } = hook;
  if (!EVENTS[event].guards || (handler.type === 'command' && (handler.async || handler.asyncRewake))) return false;
  if (handler.type === 'prompt' || handler.type === 'agent') return true;
  const source = readSource(hook, files);
  return refuses(source) || REFUSING_HELPER.test(source.code);
}
