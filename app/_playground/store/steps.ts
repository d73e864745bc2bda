import type { EventStep, Injection, Step, ToolStep } from '@/lib/engine/job';
import type { HookEvent } from '@/lib/protocol/names';
import type { Snapshot } from '@/lib/share/types';
import { filesOf, withoutUndefined, writeFile } from './files';

export function withStep(snapshot: Snapshot, change: Partial<ToolStep> | Partial<EventStep>): Snapshot {
  return { ...snapshot, step: withoutUndefined({ ...snapshot.step, ...change }) };
}

export function withInjections(snapshot: Snapshot, inject: Injection[]): Snapshot {
  return withStep(snapshot, { inject: inject.length > 0 ? inject : undefined });
}

/** The event that a step's first hooks get. */
export function firstEventOf(step: Step): HookEvent {
  return 'event' in step ? step.event : 'PreToolUse';
}

/** Registers a lone callback for the selected event. */
export function registerCallback(snapshot: Snapshot, name: string): Snapshot {
  const path = snapshot.scenario.callbacks;
  if (path === undefined) return snapshot;
  const source = (filesOf(snapshot)[path] ?? '').trimEnd();
  const registration = `export const hooks = {\n  ${firstEventOf(snapshot.step)}: [{ hooks: [${name}] }],\n};\n`;
  return { ...writeFile(snapshot, path, `${source}\n\n${registration}`), activeFile: path };
}
