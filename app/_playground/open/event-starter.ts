import type { HookEvent } from '@/lib/protocol/names';
import type { Snapshot } from '@/lib/share/types';

export function callbackStarter(event: HookEvent): string {
  return `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const on${event}: HookCallback = async (input) => {
  if (input.hook_event_name !== "${event}") return {};
  console.log(input);
  // An empty object means "no opinion".
  return {};
};

export const hooks = {
  ${event}: [{ hooks: [on${event}] }],
};
`;
}

/** A hook that only logs, for trying an event out. */
export function eventStarter(event: HookEvent): Snapshot {
  const files = { 'hooks.ts': callbackStarter(event) };
  return { scenario: { version: 1, name: event, files, callbacks: 'hooks.ts', cases: [] }, step: { event } };
}
