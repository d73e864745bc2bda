// Hooklab is on no registry, so a repository that does not install it keeps a copy for CI.
import { spawnSync } from 'node:child_process';
import { constants, copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../../hosts/node/package-path';
import { systemReason, UsageError } from '../errors';

/** Writes a package of the commands and the API, without the playground, which is most of Hooklab's size. */
export function writeOwnCopy(path: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'hooklab-copy-'));
  try {
    const { name, version, type, engines, bin, exports } = JSON.parse(
      readFileSync(packagePath('package.json'), 'utf8'),
    );
    for (const part of ['dist', 'public/hooklab.schema.json']) {
      cpSync(packagePath(part), join(folder, 'package', part), { recursive: true });
    }
    writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ name, version, type, engines, bin, exports }));
    // The variable keeps macOS from adding files of its own.
    const env = { ...process.env, COPYFILE_DISABLE: '1' };
    const { status, stderr, error } = spawnSync('tar', ['-czf', 'copy.tar.gz', 'package'], { cwd: folder, env });
    if (status !== 0) throw new Error(`tar failed (${error?.message ?? String(stderr).trim()})`);
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync(join(folder, 'copy.tar.gz'), path, constants.COPYFILE_EXCL);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${systemReason(error)}.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
