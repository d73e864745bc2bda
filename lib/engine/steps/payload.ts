import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { AGENT_ID, cannedInput, promptId } from '../../protocol/payloads';
import { conversationOf } from '../session';
import type { StepLog } from './step-log';

/** The event's canned payload, brought in line with the session, and with `own` laid over it. */
export function buildPayload({ session, step }: StepLog, event: HookEvent, own: JsonObject): JsonObject {
  const payload = cannedInput(event, session.host.files);
  const { cwd } = session.permissions;
  payload.transcript_path = session.main.transcript.path;
  if (cwd !== session.host.files.project) payload.cwd = cwd;
  if ('prompt_id' in payload) payload.prompt_id = promptId(session.prompts);
  if ('agent_transcript_path' in payload) payload.agent_transcript_path = conversationOf(session, true).transcript.path;
  // Only auto mode denies by itself, so that payload keeps its mode.
  if (payload.permission_mode === 'default') payload.permission_mode = session.permissions.mode;
  const { effort, policy } = session.config;
  if ('effort' in payload) payload.effort = { level: effort };
  if (policy.mainAgent) payload.agent_type ??= policy.mainAgent;
  if (step.agent) Object.assign(payload, { agent_id: AGENT_ID, agent_type: step.agent });
  Object.assign(payload, own);

  const server = /^mcp__(.+?)__./.exec(String(payload.tool_name))?.[1];
  if (server) payload.mcp_server ??= { name: server, source: 'sdk' };
  return payload;
}
