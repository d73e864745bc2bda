import { type Injection, mainEvent, type Step } from '@/lib/engine/job';
import { isNamed } from '@/lib/engine/run/inject';
import type { CaseTrace } from '@/lib/engine/trace';
import type { Snapshot } from '@/lib/share/types';
import { filesOf, withoutUndefined, writeFile } from './files';
import { allSteps, type Session, selectedIndex, withSteps } from './session';

export function withStep<T extends Session>(session: T, change: Partial<Step>): T {
  return { ...session, step: withoutUndefined({ ...session.step, ...change }) };
}

/** An id is a hook's place in a list, so a name is used where it fits no other: that follows a hook when it moves. */
export function withInjections<T extends Session>(session: T, injections: Injection[], trace?: CaseTrace): T {
  const hooks = trace?.config?.groups.flatMap((group) => group.hooks) ?? [];
  const inject = injections.map((injection) => {
    const name = hooks.find(({ id }) => id === injection.hook)?.signature;
    return name && hooks.filter((hook) => isNamed(hook, name)).length === 1 ? { ...injection, hook: name } : injection;
  });
  return withStep(session, { inject: inject.length > 0 ? inject : undefined });
}

export function withoutAnyInjection<T extends Session>(session: T): T {
  const steps = allSteps(session).map((step) => withoutUndefined({ ...step, inject: undefined }));
  return withSteps(session, steps, selectedIndex(session));
}

/** Registers a lone callback for the selected event. */
export function registerCallback(snapshot: Snapshot, name: string): Snapshot {
  const path = snapshot.scenario.callbacks;
  if (path === undefined) return snapshot;
  const source = (filesOf(snapshot)[path] ?? '').trimEnd();
  const registration = `export const hooks = {\n  ${mainEvent(snapshot.step)}: [{ hooks: [${name}] }],\n};\n`;
  return { ...writeFile(snapshot, path, `${source}\n\n${registration}`), activeFile: path };
}
