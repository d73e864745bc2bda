import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { globSync } from 'tinyglobby';
import { settingsSchema } from '@/lib/config/settings-schema';
import type { JsonObject } from '@/lib/protocol/json';
import type { PythonVocabulary } from '../_playground/editor/python-suggestions';
import { pythonVocabulary } from './python-vocabulary';

/** What Monaco needs for completion and errors. It is written once, when the site is built. */
export interface EditorSupport {
  declarations: { filePath: string; content: string }[];
  /** The names of the types that the SDK exports. */
  sdkTypes: string[];
  settingsSchema: JsonObject;
  python: PythonVocabulary;
}

export const dynamic = 'force-static';

const SDK = 'file:///node_modules/@anthropic-ai/claude-agent-sdk';

/** The sandbox has these, so importing one is no error. */
const UNTYPED_PACKAGES = ['zod', 'zod/v4', 'dotenv'].map((name) => `declare module '${name}';`).join('\n');

function read(path: string): string {
  return readFileSync(join(/* turbopackIgnore: true */ process.cwd(), path), 'utf8');
}

export function GET() {
  const nodeTypes = globSync('node_modules/@types/node/**/*.d.ts', { ignore: ['**/ts5.*/**'] }).sort();
  const sdk = read('lib/protocol/sdk-types/sdk.ts');
  const support: EditorSupport = {
    declarations: [
      {
        filePath: `${SDK}/index.d.ts`,
        content: `${sdk}\nexport * from './sdk-tools';`,
      },
      { filePath: `${SDK}/sdk-tools.d.ts`, content: read('lib/protocol/sdk-types/sdk-tools.ts') },
      { filePath: 'file:///packages.d.ts', content: UNTYPED_PACKAGES },
      ...nodeTypes.map((path) => ({ filePath: `file:///${path}`, content: read(path) })),
    ],
    sdkTypes: sdk.match(/(?<=^export (?:declare )?(?:type|interface) )\w+/gm) ?? [],
    settingsSchema: { ...toJsonSchema(settingsSchema, { errorMode: 'ignore' }) },
    python: pythonVocabulary(),
  };
  return Response.json(support);
}
