// The files that went into a build, by their paths from the checkout.
import { existsSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';

/** Where the sandbox's build leaves its list, among the site's files, for the last step of the build to take. */
export const SANDBOX_FILES = 'generated/sandbox-sources.json';

/** Not those of which tree shaking left nothing, nor modules that esbuild or a plugin made up. */
export function heldByBundles({ outputs }: Metafile): string[] {
  return Object.values(outputs).flatMap(({ inputs }) =>
    Object.entries(inputs).flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 && existsSync(path) ? path : [])),
  );
}

interface SourceMap {
  sources?: string[];
  sections?: { map: SourceMap }[];
}

const sourcesOf = ({ sources = [], sections = [] }: SourceMap): string[] => [
  ...sources,
  ...sections.flatMap(({ map }) => sourcesOf(map)),
];

/** From one of Turbopack's source maps. */
export function heldByChunk(mapFile: string): string[] {
  return sourcesOf(JSON.parse(readFileSync(mapFile, 'utf8'))).map((source) =>
    decodeURI(source).replace(/^turbopack:\/\/\/\[project\]\//, ''),
  );
}
