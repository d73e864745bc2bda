import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Workspace } from './workspace';

export type ModuleSource = Pick<Workspace, 'folders' | 'files' | 'inMemory' | 'expose'>;

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.js', '.mjs', '.cjs', '.cts', '.jsx', '.json'];

/** Finds a file as TypeScript's tools do: the extension may be left out, or be that of the compiled file. */
export function findModuleFile(path: string, workspace: ModuleSource): string | undefined {
  const isFile = (candidate: string) => workspace.files.kind(candidate) === 'file';
  const others = () => [
    path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'),
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => `${path}/index${extension}`),
  ];
  const found = isFile(path) ? path : others().find(isFile);
  return found && (workspace.inMemory(found) ? found : realpathSync.native(found));
}

function findPackageFile(specifier: string, parent: string, workspace: ModuleSource): string | undefined {
  try {
    return findModuleFile(fileURLToPath(import.meta.resolve(specifier, pathToFileURL(parent))), workspace);
  } catch {
    return undefined;
  }
}

async function findAliasedFile(
  specifier: string,
  parent: string,
  workspace: ModuleSource,
): Promise<string | undefined> {
  const { createPathsMatcher, getTsconfig } = await import('get-tsconfig');
  const tsconfig = getTsconfig(dirname(parent));
  const candidates = (tsconfig && createPathsMatcher(tsconfig)?.(specifier)) ?? [];
  return candidates.map((path) => findModuleFile(path, workspace)).find(Boolean);
}

export function isPath(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier) || isAbsolute(specifier) || specifier.startsWith('file:');
}

/** The file that an import names: by path, from a package, or through the `paths` of tsconfig.json. */
export async function resolveImport(specifier: string, parent: string, workspace: ModuleSource) {
  if (specifier.startsWith('file:')) return findModuleFile(fileURLToPath(specifier), workspace);
  if (isPath(specifier)) return findModuleFile(resolve(dirname(parent), specifier), workspace);
  workspace.expose();
  return findPackageFile(specifier, parent, workspace) ?? findAliasedFile(specifier, parent, workspace);
}
