import { realpathSync } from 'node:fs';
import { LayoutError } from '../../shared/project-layout';
import { diskFiles } from '../disk-files';

/** The real path of a job's `root`. Throws `LayoutError`. */
export function projectOnDisk(root: string): string {
  if (diskFiles({ project: root, home: root }).kind(root) === 'folder') return realpathSync.native(root);
  throw new LayoutError(`The project folder \`${root}\` does not exist. Check \`root\`.`);
}
