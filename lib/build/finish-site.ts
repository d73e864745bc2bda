// After `next build`: writes the site's notices, and deletes what no visitor loads.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { EditorSupport } from '../../app/editor-support.json/route';
import { heldByChunk, SANDBOX_FILES } from './notices/held-files';
import { NOTICES_FILE, thirdPartyNotices } from './notices/notices';

/** Next.js writes each page's data a second time, in pieces, for links that prefetch. None of ours does. */
const PREFETCHED = '**/__next.*.txt';
const MAP_COMMENT = /\s*\/[/*]# sourceMappingURL=\S+?( ?\*\/)?\s*$/;

export function finishSite(site: string): void {
  const find = (pattern: string) => globSync(pattern, { cwd: site, absolute: true });
  const readJson = (name: string) => JSON.parse(readFileSync(join(site, name), 'utf8'));
  const maps = find('_next/**/*.map');
  const { declarations }: EditorSupport = readJson('editor-support.json');
  // The SDK's declarations are our own, under its name.
  const types = declarations.flatMap(({ filePath }) => /node_modules\/@types\/.*/.exec(filePath) ?? []);
  const held = [...maps.flatMap(heldByChunk), ...readJson(SANDBOX_FILES), ...types];
  writeFileSync(join(site, NOTICES_FILE), thirdPartyNotices("Hooklab's playground", held));

  for (const file of [...maps, ...find(PREFETCHED), join(site, SANDBOX_FILES)]) rmSync(file);
  for (const file of find('_next/**/*.{js,css}'))
    writeFileSync(file, readFileSync(file, 'utf8').replace(MAP_COMMENT, ''));
}
