// How the runtime reads what `canUseTool` sent back. Shown by e2e/recordings/probes/can-use-tool.hooks.yaml.
import * as v from 'valibot';
import { isObject, type JsonObject } from '../../protocol/json';
import type { Reply } from '../trace';

const resultSchema = v.variant('behavior', [
  v.object({
    behavior: v.literal('allow'),
    updatedInput: v.optional(v.custom<JsonObject>(isObject)),
    updatedPermissions: v.optional(v.unknown()),
  }),
  v.object({ behavior: v.literal('deny'), message: v.string(), interrupt: v.optional(v.boolean()) }),
]);

export type PermissionResult =
  | { behavior: 'allow'; updatedInput?: JsonObject; updates: JsonObject[] }
  /** `failure` says what went wrong, where the denial is not the callback's own. */
  | { behavior: 'deny'; message: string; interrupt?: boolean; failure?: string };

const WANTED = "`{ behavior: 'allow' }` or `{ behavior: 'deny', message }`";

/** Unlike a hook, it fails closed: a throw or an answer of another shape denies the call. */
export function readPermissionResult(reply: Reply): PermissionResult {
  if (reply.kind === 'threw') {
    const { message } = reply.error;
    return { behavior: 'deny', message: `Tool permission request failed: ${message}`, failure: `threw ${message}` };
  }
  const value = reply.kind === 'returned' ? reply.value : undefined;
  if (!v.is(resultSchema, value)) {
    const message = 'The canUseTool callback returned an invalid permission result.';
    return { behavior: 'deny', message, failure: `returned something other than ${WANTED}` };
  }
  if (value.behavior === 'deny') return { behavior: 'deny', message: value.message, interrupt: value.interrupt };
  const { updatedInput = {}, updatedPermissions } = value;
  return {
    behavior: 'allow',
    // An empty rewrite counts as none.
    ...(Object.keys(updatedInput).length > 0 && { updatedInput }),
    updates: Array.isArray(updatedPermissions) ? updatedPermissions.filter(isObject) : [],
  };
}
