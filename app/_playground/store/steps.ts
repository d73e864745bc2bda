import type { RegisteredHook } from '@/lib/config/listing';
import { type Injection, mainEvent, type Step } from '@/lib/engine/job';
import { isNamed } from '@/lib/engine/run/inject';
import type { CaseTrace } from '@/lib/engine/trace';
import type { Snapshot } from '@/lib/share/types';
import { filesOf, withoutUndefined, writeFile } from './files';
import { allSteps, type Session, selectedIndex, withSteps } from './session';

export function withStep<T extends Session>(session: T, change: Partial<Step>): T {
  return { ...session, step: withoutUndefined({ ...session.step, ...change }) };
}

/** An id is a hook's place in a list, so a name is used where it fits no other: that holds in a saved test too. */
export function injectionName({ id, signature }: RegisteredHook, hooks: RegisteredHook[]): string {
  return signature && hooks.filter((hook) => isNamed(hook, signature)).length === 1 ? signature : id;
}

export function withInjections<T extends Session>(session: T, injections: Injection[], trace?: CaseTrace): T {
  const hooks = trace?.config?.groups.flatMap((group) => group.hooks) ?? [];
  const inject = injections.map((injection) => {
    const hook = hooks.find(({ id }) => id === injection.hook);
    return hook ? { ...injection, hook: injectionName(hook, hooks) } : injection;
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
