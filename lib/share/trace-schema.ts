import * as v from 'valibot';
import { TRACE_VERSION } from '../engine/trace';

const objects = v.array(v.object({}));
const messages = v.array(v.object({ label: v.string(), text: v.string() }));
const hook = v.object({ id: v.string(), name: v.string(), handler: v.object({}), origin: v.object({}) });
const group = v.object({ id: v.string(), origin: v.object({}), hooks: v.array(hook) });
const phaseBase = { label: v.string(), tone: v.string(), summary: v.string() };
const phase = v.variant('kind', [
  v.object({
    ...phaseBase,
    kind: v.literal('hooks'),
    matches: v.array(v.object({ group, reason: v.string(), skipped: objects })),
    runs: v.array(v.object({ hook, reply: v.object({}), summary: v.string(), logs: objects, activities: objects })),
    effects: v.array(v.object({ reason: v.string() })),
  }),
  v.object({ ...phaseBase, kind: v.literal('callback'), logs: objects, activities: objects }),
  v.object({ ...phaseBase, kind: v.picklist(['permission', 'user', 'tool', 'unreached']) }),
]);

/** The frame of a trace: enough to tell a damaged one, without describing every field a second time. */
export const traceSchema = v.object({
  version: v.literal(TRACE_VERSION),
  folders: v.object({ project: v.string(), home: v.string() }),
  config: v.optional(v.object({ groups: v.array(group), problems: objects })),
  loneCallbacks: objects,
  logs: objects,
  steps: v.array(
    v.object({
      step: v.object({}),
      verdict: v.object({ tone: v.string(), word: v.string(), cause: v.string() }),
      phases: v.array(phase),
      model: messages,
      user: messages,
    }),
  ),
});
