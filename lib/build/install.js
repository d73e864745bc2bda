// Installs the checkout's packages unless they are there. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const locked = readJson('package-lock.json').packages;
const isInstalled = Object.keys(locked[''].devDependencies).every((name) => {
  const folder = `node_modules/${name}`;
  return readJson(`${folder}/package.json`)?.version === locked[folder].version;
});

if (!isInstalled) {
  console.error('Installing packages…');
  // Install scripts would only compile just-bash's optional compression add-ons, which Hooklab does not use.
  // The last two flags undo what an enclosing `npm install --global` or `npm pack --dry-run` hands down.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--dry-run=false'];
  const { status } = spawnSync('npm', ['ci', ...flags], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
