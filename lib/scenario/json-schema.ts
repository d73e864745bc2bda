import { toJsonSchema } from '@valibot/to-json-schema';
import { scenarioSchema, stepSchema } from './schema';

/** The content of public/hooklab.schema.json, which gives editors completion and checks. */
export function scenarioJsonSchema(): object {
  // In `output` mode a pipe is described by its last schema, past the check that a map is no list.
  const options = { typeMode: 'output', ignoreActions: ['raw_check'] as string[] } as const;
  const { $schema, ...schema } = toJsonSchema(scenarioSchema, { ...options, definitions: { step: stepSchema } });
  return { $schema, title: 'Hooklab scenario, version 1', ...schema };
}
