import { writeFileSync } from 'node:fs';
import { scenarioJsonSchema } from '../scenario/json-schema';

writeFileSync('public/hooklab.schema.json', `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
