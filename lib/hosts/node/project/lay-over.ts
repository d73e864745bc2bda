import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Folders } from '../../../protocol/placeholders';
import { displayPath, layOutProject } from '../../shared/project-layout';
import { isWithin, landingPlace } from '../paths';

/** Makes a folder. Where a link on the way leaves the throw-away folders, a folder of links takes its place. */
function makeOwnFolder(folder: string, throwAway: string[]): void {
  if (throwAway.includes(folder)) return void mkdirSync(folder, { recursive: true });
  if (!throwAway.some((top) => isWithin(top, folder))) throw new Error(`${folder} is not a throw-away folder`);
  makeOwnFolder(dirname(folder), throwAway);
  const place = landingPlace(folder);
  if (throwAway.some((top) => isWithin(top, place))) return void mkdirSync(place, { recursive: true });
  const names = existsSync(place) ? readdirSync(place) : [];
  rmSync(folder);
  mkdirSync(folder);
  for (const name of names) symlinkSync(join(place, name), join(folder, name));
}

/** Writes a job's `files`, and changes nothing outside the `throwAway` folders, which are real paths. */
export function layOver(
  files: Record<string, string>,
  folders: Folders,
  throwAway: string[],
  stated: Record<string, boolean> = {},
): void {
  const made = new Set<string>();
  for (const { path, text, executable } of layOutProject(files, folders, stated)) {
    if (!made.has(dirname(path))) makeOwnFolder(dirname(path), throwAway);
    made.add(dirname(path));
    const present = lstatSync(path, { throwIfNoEntry: false });
    if (present?.isDirectory()) throw new Error(`${path} is a folder`);
    const wasExecutable =
      present &&
      stated[displayPath(path, folders)] === undefined &&
      ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o100) !== 0;
    if (present) rmSync(path);
    writeFileSync(path, text, { mode: executable || wasExecutable ? 0o755 : 0o644, flag: 'wx' });
  }
}
