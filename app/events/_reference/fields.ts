// The fields of an event's input and output, read from their schemas.
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { EVENTS } from '@/lib/protocol/events';
import { COMMON_INPUT, EVENT_INPUTS } from '@/lib/protocol/inputs';
import type { HookEvent } from '@/lib/protocol/names';
import { outputDoc } from '@/lib/protocol/output-docs';
import { COMMON_OUTPUT, SPECIFIC_OUTPUTS } from '@/lib/protocol/outputs';

export interface FieldDoc {
  name: string;
  type: string;
  optional: boolean;
  description: string;
}

/** The fields of an object are spelt out one level deep. */
function typeOf(schema: JsonSchema | boolean, nested = false): string {
  if (typeof schema === 'boolean') return 'any JSON';
  if (schema.const !== undefined) return `'${schema.const}'`;
  if (schema.enum) return schema.enum.map((value) => `'${value}'`).join(' | ');
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map((choice) => typeOf(choice, nested)))].join(' | ');
  if (schema.items && !Array.isArray(schema.items)) return `${typeOf(schema.items, true)}[]`;
  const fields = Object.entries(schema.properties ?? {}).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? '' : '?'}: ${typeOf(field, true)}`,
  );
  if (fields.length > 0 && !nested) return `{ ${fields.join(', ')} }`;
  return String(schema.type ?? 'any JSON');
}

function fieldsOf(entries: v.ObjectEntries, describe?: (name: string) => string): FieldDoc[] {
  const { properties = {}, required = [] } = toJsonSchema(v.object(entries), {
    errorMode: 'ignore',
    // The only custom check in these schemas is the one for a plain object.
    overrideAction: ({ valibotAction }) => (valibotAction.type === 'check' ? { type: 'object' } : undefined),
  });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    type: typeOf(schema),
    optional: !required.includes(name),
    description: describe?.(name) ?? (schema as JsonSchema).description ?? '',
  }));
}

export const inputFields = (event: HookEvent) => fieldsOf(EVENT_INPUTS[event]);
export const commonInputFields = () => fieldsOf(COMMON_INPUT);
export const commonOutputFields = () => fieldsOf(COMMON_OUTPUT, outputDoc);

/** The top-level fields with which a hook objects, on the events where that is its main answer. */
export function blockingFields(event: HookEvent): FieldDoc[] {
  const { block, policy } = EVENTS[event];
  const objects = block !== 'ignored' && ['any-block', 'first-block', 'tool-output', 'compaction'].includes(policy);
  return objects ? commonOutputFields().filter(({ name }) => name === 'decision' || name === 'reason') : [];
}

/** The fields of its `hookSpecificOutput`. Empty where the event has none. */
export function outputFields(event: HookEvent): FieldDoc[] {
  const entries = (SPECIFIC_OUTPUTS as Partial<Record<HookEvent, v.ObjectEntries>>)[event];
  if (!entries) return [];
  const description = 'Without it the whole answer is discarded.';
  return [
    { name: 'hookEventName', type: `'${event}'`, optional: false, description },
    ...fieldsOf(entries, (name) => outputDoc(name, event)),
  ];
}
