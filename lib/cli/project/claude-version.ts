// The version of Claude Code that a project runs on, where it can be told without starting anything.
import { dirname, join } from 'node:path';
import { readObject } from '../../config/read-json';
import { diskFiles } from '../../hosts/node/disk-files';
import { SDK_PACKAGE } from '../../hosts/shared/sdk-stub';
import { claudeVersionOf } from '../../protocol/versions';

/** The one that comes with the Agent SDK which code in this absolute folder would import. */
export function installedClaudeVersion(folder: string): string | undefined {
  const manifest = join(folder, 'node_modules', SDK_PACKAGE, 'package.json');
  const { version, claudeCodeVersion = version } = readObject(manifest, diskFiles({ project: folder, home: folder }));
  if (typeof claudeCodeVersion === 'string') return claudeVersionOf(claudeCodeVersion);
  return dirname(folder) === folder ? undefined : installedClaudeVersion(dirname(folder));
}
