// An injection names its hook by a name or by its place in a list, and an edit can change either.
import type { RegisteredHook } from '@/lib/config/listing';
import type { Injection, Step } from '@/lib/engine/job';
import { isNamed } from '@/lib/engine/run/inject';
import { findRuns, outline, type Piece } from '@/lib/hosts/shared/source-outline';
import { filesOf, withoutUndefined } from './files';
import { allSteps, selectedIndex, withSteps } from './session';
import type { Run, Work } from './state';
import { injectionName } from './steps';

interface KnownHook extends RegisteredHook {
  /** What tells it from the others, wherever it stands. */
  identity: string;
}

const tokensOf = ({ text, inside = [] }: Piece): string => [text, ...inside.map(tokensOf)].join(' ');

/** The expression that a callback's location points at: for one with no name, the function itself. */
function codeOf({ handler, origin: { location } }: RegisteredHook, files: Record<string, string>): string {
  if (handler.type !== 'callback' || !location) return '';
  const pieces = outline({ file: location.file, text: files[location.file] ?? '' });
  const isHere = (piece?: Piece) => piece?.location.line === location.line && piece.location.column === location.column;
  const [run = []] = findRuns(pieces, (level, at) => isHere(level[at]));
  const end = run.findIndex(({ text }) => text === ',' || text === ';');
  return (end < 0 ? run : run.slice(0, end)).map(tokensOf).join(' ');
}

function hooksOf({ snapshot, trace }: Run): KnownHook[] {
  return (trace.config?.groups ?? []).flatMap(({ event, matcher, hooks }) =>
    hooks.map((hook) => ({
      ...hook,
      identity: JSON.stringify([event, matcher, hook.signature, hook.if, codeOf(hook, filesOf(snapshot))]),
    })),
  );
}

/** What an edit has made of a hook: the same one, moved or not, or else a new one in its place. */
function successorOf(hook: KnownHook, earlier: KnownHook[], now: KnownHook[]): KnownHook | undefined {
  const same = now.filter(({ identity }) => identity === hook.identity);
  const inPlace = now.find(({ id }) => id === hook.id);
  if (same.length > 0) return same.find((other) => other === inPlace) ?? same[0];
  return earlier.some(({ identity }) => identity === inPlace?.identity) ? undefined : inPlace;
}

function nameNow(name: string, earlier: KnownHook[], now: KnownHook[]): string | undefined {
  const [was, ...alsoWere] = earlier.filter((hook) => isNamed(hook, name));
  const named = now.filter((hook) => isNamed(hook, name));
  if (!was || alsoWere.length > 0) return named.length > 0 ? name : undefined;
  if (name === was.signature && named.length === 1) return name;
  const successor = successorOf(was, earlier, now);
  if (!successor) return undefined;
  return named.length === 1 && named[0] === successor ? name : injectionName(successor, now);
}

/**
 * Keeps each injection with its hook from one run to the next, and takes out those whose hook is gone. `lost` has
 * the names of these hooks. Where nothing has to change, it gives back the same work.
 */
export function followHooks(work: Work, earlierRun: Run | undefined, run: Run): { work: Work; lost: string[] } {
  const [earlier, now] = [earlierRun ? hooksOf(earlierRun) : [], hooksOf(run)];
  const lost = new Set<string>();

  function follow(injection: Injection): Injection | [] {
    const hook = nameNow(injection.hook, earlier, now);
    if (hook !== undefined) return hook === injection.hook ? injection : { ...injection, hook };
    lost.add(earlier.find((each) => isNamed(each, injection.hook))?.name ?? injection.hook);
    return [];
  }

  let changed = false;
  function followStep(step: Step): Step {
    const inject = step.inject?.flatMap(follow) ?? [];
    if ((step.inject ?? []).every((injection, index) => injection === inject[index])) return step;
    changed = true;
    return withoutUndefined({ ...step, inject: inject.length > 0 ? inject : undefined });
  }

  const snapshot = withSteps(work.snapshot, allSteps(work.snapshot).map(followStep), selectedIndex(work.snapshot));
  const shelf = work.shelf?.map(followStep);
  return { work: changed ? { ...work, snapshot, shelf } : work, lost: [...lost] };
}
