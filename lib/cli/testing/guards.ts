// Tells guards from hooks that only log or add context, which must not be faulted for never blocking.
import { resolve } from 'node:path';
import type { Config, HookGroup, ProjectFiles, RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import { commandPaths } from '../project/references';

const REFUSAL = /\b(deny|block|defer)|["']ask["']|\bexit(Code)?\W{0,4}2\b/i;
const TOP_LEVEL_STATEMENT = /^(export|const|let|async|function)\b/;

/** From where a callback starts to the next hook or top-level statement. The only hook in a file gets all of it. */
function callbackText({ origin }: RegisteredHook, config: Config, files: ProjectFiles): string {
  if (!origin.location) return '';
  const { file, line } = origin.location;
  const lines = (files.read(resolve(files.project, file)) ?? '').split('\n');
  const others = config.groups
    .flatMap(({ hooks }) => hooks.flatMap((hook) => hook.origin.location ?? []))
    .filter((location) => location.file === file && location.line !== line);
  if (others.length === 0) return lines.join('\n');
  const starts = new Set(others.map((location) => location.line - 1));
  const end = lines.findIndex((text, index) => index >= line && (starts.has(index) || TOP_LEVEL_STATEMENT.test(text)));
  return lines.slice(line - 1, end === -1 ? undefined : end).join('\n');
}

/** Whether a hook's source speaks of refusing, on an event that can be blocked. A model's verdict always may refuse. */
export function looksLikeGuard(
  hook: RegisteredHook,
  { event }: HookGroup,
  config: Config,
  files: ProjectFiles,
): boolean {
  const { handler, signature, pluginRoot = files.project } = hook;
  if (!EVENTS[event].guards) return false;
  if (handler.type === 'callback') return REFUSAL.test(callbackText(hook, config, files));
  if (handler.type !== 'command') return handler.type === 'prompt' || handler.type === 'agent';
  if (handler.async || handler.asyncRewake) return false;
  const scripts = commandPaths(signature, [pluginRoot, files.project]).filter((path) => path.startsWith(files.project));
  return [signature, ...scripts.map((path) => files.read(path) ?? '')].some((text) => REFUSAL.test(text));
}
