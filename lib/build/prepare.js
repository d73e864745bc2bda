// npm runs `prepare` when it packs, when it installs this package from git, and after `npm install` in the checkout.
// Only the first two need the build. It is skipped for the last, which is told by its own prefix.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command = '', npm_config_local_prefix: prefix = '.' } = process.env;
const isOwnInstall = !['pack', 'publish'].includes(command) && realpathSync(prefix) === realpathSync('.');

if (!isOwnInstall) {
  // `hooklab ui` serves the site from the root, and stdout belongs to `npm pack`.
  const env = { ...process.env, HOOKLAB_BASE_PATH: '' };
  const { status } = spawnSync('npm', ['run', 'build', '--', '--if-stale'], { env, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
