// What several rules ask of a hook or its run.
import type { HookGroup } from '../../config/types';
import { readStdout, type Stdout } from '../../engine/read/stdout';
import { testMatcher } from '../../engine/select/matcher';
import type { Effect } from '../../engine/trace';
import { code, excerpt } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import type { QuirkId } from '../../protocol/quirks';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';

/** A rule for an oddity that the engine has already cited in the trace. */
export function whenCited(
  id: string,
  severity: Rule['severity'],
  quirks: QuirkId[],
  describe: (effect: Effect, sighting: Sighting) => Finding | false,
): Rule {
  return {
    id,
    severity,
    inRun(sighting) {
      const effect = sighting.effects.find(({ quirk }) => quirk && quirks.includes(quirk));
      const finding = effect && describe(effect, sighting);
      return finding && { quirk: effect?.quirk, ...finding };
    },
  };
}

export const HOOK_JSON = /\{\s*"(hookSpecificOutput|decision|continue|systemMessage)"\s*:/;

/** What a command printed, trimmed. Other hooks print nothing and have no exit code. */
export function streamsOf({ run: { reply } }: Sighting): { stdout: string; stderr: string; exitCode?: number | null } {
  if (reply.kind !== 'exited') return { stdout: '', stderr: '' };
  return { stdout: reply.stdout.trim(), stderr: reply.stderr.trim(), exitCode: reply.exitCode };
}

/** What a hook answered, where the runtime discarded that as invalid. */
export function discardedAnswer({ run: { reply, failure } }: Sighting): Stdout | undefined {
  if (failure?.kind !== 'invalid-output') return undefined;
  if (reply.kind === 'returned') return { kind: 'json', value: reply.value };
  if (reply.kind === 'responded') return readStdout(reply.body);
  return reply.kind === 'exited' ? readStdout(reply.stdout) : undefined;
}

/** The start of a hook's own words, for a message. */
export const quoted = (text: string) => code(excerpt(text, 160));

export const isPythonCallback = ({ handler }: Site['hook']) =>
  handler.type === 'callback' && handler.language === 'python';

export const hasTool = ({ event }: HookGroup) => EVENTS[event].matcher === 'tool_name';
export const admits = (group: HookGroup, tool: string) =>
  hasTool(group) && testMatcher(group.matcher, tool, EVENTS[group.event]).matched;

/** Callbacks that share a signature differ in their names. */
export const isSameHook = (a: Site['hook'], b: Site['hook']) => a.signature === b.signature && a.name === b.name;

/** Every place where the same script or function is registered, this one included. */
export function sitesSharing({ source, hook }: Site, { sites }: Project): Site[] {
  const path = source.script?.path;
  return sites.filter((other) => (path ? other.source.script?.path === path : isSameHook(other.hook, hook)));
}
