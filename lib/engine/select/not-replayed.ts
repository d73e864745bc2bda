import type { RegisteredHook } from '../../config/types';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import type { Job, Mocks } from '../job';
import { runsInBackground } from '../steps/background';

/** Whether a hook has a say in whether a prompt is sent or a tool runs. */
export function decides(event: HookEvent, hook: RegisteredHook): boolean {
  return ['PreToolUse', 'PermissionRequest', 'UserPromptSubmit'].includes(event) && !runsInBackground(hook);
}

function lacksMock({ handler }: RegisteredHook, input: JsonObject, mocks: Mocks = {}, network = false): boolean {
  if ('prompt' in handler)
    return !mocks.model?.some(({ when }) => (handler.prompt + JSON.stringify(input)).includes(when));
  if ('url' in handler) return !network && !mocks.http?.some(({ url }) => handler.url.startsWith(url));
  return (
    'tool' in handler && !mocks.mcp?.some(({ server, tool }) => server === handler.server && tool === handler.tool)
  );
}

export function whyNotReplayed({ replay, mocks }: Job, event: HookEvent, input: JsonObject, hook: RegisteredHook) {
  if (!replay) return undefined;
  if (!replay.allHooks && !decides(event, hook))
    return { cause: 'not-replayed', reason: 'A replay runs only the hooks that decide' } as const;
  if (!lacksMock(hook, input, mocks, replay.network)) return undefined;
  return { cause: 'no-mock', reason: 'It has no mock, so the replay goes on without it' } as const;
}
