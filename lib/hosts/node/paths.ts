import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const MOST_LINKS = 40;

/** An absolute folder and those above it, the nearest first. */
export function upwardFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upwardFrom(dirname(folder))];
}

/** Whether `path` is `folder` or lies in it, by their spelling. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** Where a write to `path` would land, although the file or its folders may not exist yet. Throws on a loop of links. */
export function landingPlace(path: string, linksLeft = MOST_LINKS): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = landingPlace(dirname(path), linksLeft);
  const place = join(folder, basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  if (linksLeft === 0) throw new Error(`${path} is a loop of links.`);
  // Not `resolve`, which would take `link/..` out before the link is followed.
  const target = readlinkSync(place);
  return landingPlace(target.startsWith('/') ? target : `${folder}/${target}`, linksLeft - 1);
}
