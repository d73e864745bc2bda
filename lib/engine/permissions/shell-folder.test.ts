// Each row was seen on the real runtime, in the `cwd` of the next payload.
import { expect, test } from 'vitest';
import { loadConfig } from '../../config/load';
import { memoryFiles } from '../../hosts/shared/memory-files';
import { initialPermissions, permissionsAfter } from '.';

function folderAfter(commands, { env = {}, input = {}, agent = undefined } = {}) {
  const settings = JSON.stringify({ permissions: { additionalDirectories: ['~/lib'] } });
  const texts = { '.claude/settings.json': settings, 'src/lib/a': '', 'web/a': '', '~/lib/a': '' };
  const files = memoryFiles(texts, { project: '/p', home: '/home/me' });
  const start = initialPermissions(loadConfig({ files, trusted: true }).config, files, env);
  const after = (state, command) => permissionsAfter({ tool: 'Bash', input: { command, ...input }, agent }, state);
  return commands.reduce(after, start).cwd;
}

test.for([
  ['/p/src/lib', 'cd src', 'cd lib'],
  ['/p/src', 'cd src', 'cd -'],
  ['/p', 'cd src; cd -'],
  ['/p', '(cd src)', 'cd src | cat', 'cd src &', 'cd nope', 'cd src; false', 'cd src; exit 0', 'pushd src; popd'],
  ['/p/src', 'cd src && false || true'],
  ['/p/src', 'cd nope; cd src'],
  ['/p/src', 'cd nope || cd src'],
  ['/p/src', 'cd src || cd web'],
  ['/p/src', 'pushd src', 'popd'],
  ['/p/src', '{ cd src; }'],
  ['/p/src', 'D=src; cd "$D"'],
  ['/p/src', 'cd s*c'],
  ['/p/web', 'if true; then builtin cd -P -- web; fi'],
  ['/p/n/m', 'mkdir -p n/m', 'cd n/m'],
  ['/home/me/lib', 'cd ~/lib'],
  ['/p', 'cd src', 'cd /tmp'],
  ['/p', 'cd src', 'cd'],
  ['/p/src', 'cd src', 'cd /tmp; false'],
])('the shell is in %s after %s', ([folder, ...commands]) => {
  expect(folderAfter(commands)).toBe(folder);
});

test.for([
  { agent: 'Explore' },
  { input: { run_in_background: true } },
  { env: { CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1' } },
])('no cd carries over with %o', (options) => {
  expect(folderAfter(['cd src'], options)).toBe('/p');
});
