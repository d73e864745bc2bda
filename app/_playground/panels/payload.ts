import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { type Step, stepName, type ToolUse, toolUses } from '@/lib/engine/job';
import { inputSchema } from '@/lib/protocol/inputs';
import { isObject, type JsonObject } from '@/lib/protocol/json';
import { cannedInput, ownInput } from '@/lib/protocol/payloads';
import { TOOLS } from '@/lib/protocol/tool-table';
import { currentName, prepareToolInput } from '@/lib/protocol/tools';
import { pastLimit } from '@/lib/scenario/limits';
import { parseSnapshot } from '@/lib/share/snapshot';
import { errorMessage } from '../error-message';

/** Any folders do for checking an input's shape. */
const SOME_FOLDERS = { project: '/project', home: '/home' };

const BATCH_SCHEMA = {
  type: 'array',
  items: {
    type: 'object',
    required: ['tool'],
    properties: {
      tool: { type: 'string', examples: Object.keys(TOOLS) },
      input: { type: 'object' },
      answer: { enum: ['allow', 'deny'], description: 'What the user says if asked.' },
      response: { description: 'What the tool returns.' },
      error: { type: 'string', description: 'The text that the tool fails with.' },
    },
  },
};

export function payloadText(step: Step): string {
  if ('batch' in step) return `[\n${step.batch.map((call) => `  ${JSON.stringify(call)}`).join(',\n')}\n]`;
  const payload = 'event' in step ? { ...ownInput(step.event), ...step.input } : (step.input ?? {});
  return JSON.stringify(payload, null, 2);
}

function readBatch(batch: unknown): { batch: ToolUse[] } | { problem: string } {
  try {
    return { batch: toolUses(parseSnapshot({ scenario: { version: 1, cases: [] }, step: { batch } }).step) };
  } catch (error) {
    return { problem: errorMessage(error).replace('The content cannot be used.', 'The last valid calls are used.') };
  }
}

/** What a typed payload changes in its step: for an event, only what differs from the text that was on screen at first. */
export function readPayload(
  step: Step,
  text: string,
): { input: JsonObject } | { batch: ToolUse[] } | { problem: string } {
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch (error) {
    return { problem: `This is not JSON, so the last valid payload is used. ${errorMessage(error)}` };
  }
  if ('batch' in step) return readBatch(payload);
  if (!isObject(payload)) return { problem: 'The payload must be an object, in { }.' };
  const limit = pastLimit({ scenario: { cases: [{ steps: [{ payload }] }] } });
  if (limit) return { problem: `The payload ${limit}.` };
  const canned = 'event' in step ? ownInput(step.event) : {};
  const changed = Object.entries(payload).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(canned[key]),
  );
  return { input: Object.fromEntries(changed) };
}

function refusalOf({ tool, input = {} }: ToolUse): string | undefined {
  const prepared = prepareToolInput(currentName(tool), input, SOME_FOLDERS);
  return 'error' in prepared ? prepared.error : undefined;
}

/** Why the real runtime would never send this payload, if it would not. */
export function payloadProblem(step: Step, text: string): string | undefined {
  const read = readPayload(step, text);
  if ('problem' in read) return read.problem;
  if ('batch' in read) return read.batch.map(refusalOf).find(Boolean);
  if (!('event' in step)) return 'tool' in step ? refusalOf({ ...step, ...read }) : undefined;
  const [issue] = v.safeParse(inputSchema(step.event), { ...cannedInput(step.event), ...read.input }).issues ?? [];
  if (issue?.expected === 'never') return `${step.event} has no field \`${v.getDotPath(issue)}\`.`;
  if (issue) return `\`${v.getDotPath(issue)}\` must be ${issue.expected}, but is ${issue.received}.`;
  const removed = Object.keys(ownInput(step.event)).find((key) => !Object.hasOwn(JSON.parse(text), key));
  return removed && `\`${removed}\` is left out, so it keeps its canned value.`;
}

/** For completion and hover help. */
export function payloadSchema(step: Step): JsonObject {
  if ('batch' in step) return BATCH_SCHEMA;
  const schema = 'event' in step ? v.partial(inputSchema(step.event)) : v.object(TOOLS[stepName(step)]?.fields ?? {});
  return { ...toJsonSchema(schema, { errorMode: 'ignore', typeMode: 'output' }), $schema: undefined };
}
