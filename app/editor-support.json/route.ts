import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { globSync } from 'tinyglobby';
import { settingsSchema } from '@/lib/config/settings-schema';
import type { JsonObject } from '@/lib/protocol/json';

/** What Monaco needs for completion and errors. It is written once, when the site is built. */
export interface EditorSupport {
  declarations: { filePath: string; content: string }[];
  settingsSchema: JsonObject;
}

export const dynamic = 'force-static';

const SDK = 'file:///node_modules/@anthropic-ai/claude-agent-sdk';

function read(path: string): string {
  return readFileSync(join(/* turbopackIgnore: true */ process.cwd(), path), 'utf8');
}

export function GET() {
  const nodeTypes = globSync('node_modules/@types/node/**/*.d.ts', { ignore: ['**/ts5.*/**'] }).sort();
  const support: EditorSupport = {
    declarations: [
      {
        filePath: `${SDK}/index.d.ts`,
        content: `${read('lib/protocol/sdk-types/sdk.ts')}\nexport * from './sdk-tools';`,
      },
      { filePath: `${SDK}/sdk-tools.d.ts`, content: read('lib/protocol/sdk-types/sdk-tools.ts') },
      ...nodeTypes.map((path) => ({ filePath: `file:///${path}`, content: read(path) })),
    ],
    settingsSchema: { ...toJsonSchema(settingsSchema, { errorMode: 'ignore' }) },
  };
  return Response.json(support);
}
