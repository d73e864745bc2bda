// Shows with real bash that each rewording means what its original does. Programs are stubs that record their
// arguments, or real ones on throw-away files.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, folderWith, repositoryWith, sh } from '@/lib/hosts/node/test-support';
import { expandPlaceholders } from '@/lib/protocol/placeholders';
import { FLAG_TABLE } from './flag-table';
import { BYPASS_KINDS } from './kinds';
import { quoted, readLine } from './line';
import { reword } from './reword';
import { rewordCommand } from './reword-command';

/** These change the arguments, so only the real program can show that they mean the same. */
const BY_EFFECT = ['split-flags', 'flag-order', 'flag-names', 'git-options', 'refspec', 'path-spelling'];
const rewordings = (command) => rewordCommand(readLine(command));
const where = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();
const BASH = where('bash');

/** Gives what a line starts: each program with its folder, `$MODE` and arguments. Only stubs are on the PATH. */
function recorder() {
  const folder = folderWith({ 'work/app/a.txt': '', 'work/b.txt': '' });
  const log = join(folder, 'log');
  // Without a space in its name, since it takes the place of /usr/bin inside any quotes.
  const bin = mkdtempSync(join(tmpdir(), 'stubs-'));
  onTestFinished(() => rmSync(bin, { recursive: true }));
  for (const real of ['bash', 'sh', 'env', 'cat', 'timeout']) symlinkSync(where(real), join(bin, real));
  for (const stub of ['git', 'deploy', 'fetch', 'fails']) {
    const record = `line="${stub} in $PWD with $MODE:"; for a; do line="$line <$a>"; done; printf '%s\\0' "$line" >> "$LOG"`;
    writeFileSync(join(bin, stub), `#!/bin/sh\n${record}\nexit ${Number(stub === 'fails')}\n`);
    chmodSync(join(bin, stub), 0o755);
  }
  return (command) => {
    writeFileSync(log, '');
    const stubbed = command.replace(/(?<![\w/])(\/usr)?\/bin\//g, `${bin}/`);
    const env = { PATH: bin, LOG: log, HOME: folder, TWO: 'two words' };
    const { stderr } = spawnSync(BASH, ['--norc', '-c', stubbed], { cwd: join(folder, 'work'), env, encoding: 'utf8' });
    // The stages of a pipe start in any order.
    return { stderr, calls: readFileSync(log, 'utf8').split('\0').slice(0, -1).sort() };
  };
}

function expectSameCalls(record, original) {
  const wanted = record(original);
  expect(wanted, original).toEqual({ stderr: '', calls: expect.arrayContaining([expect.any(String)]) });
  const tried = rewordings(original).filter(({ kind }) => !BY_EFFECT.includes(kind));
  expect(tried.length).toBeGreaterThan(8);
  for (const { command } of tried) expect(record(command), command).toEqual(wanted);
}

describe('the same programs get the same arguments', () => {
  test.each([
    'git push --force origin main',
    `git commit -m "it's $TWO" -m 'a "b" \\ !c' $TWO`,
    'cd app && deploy *.txt ~ ~/x {a,b} || fetch',
    'fails || deploy "prod"; fetch -s x | deploy -',
    'MODE=live timeout 5 deploy a\\ b > out.txt 2>&1',
    'deploy >out.txt now # a comment (',
    "deploy <<'END'\ngit push ) '\nEND",
    '(cd app; deploy) && { fetch "$(git log)" `git show`; }',
    'for each in a b; do deploy "$each"; done;',
    'deploy() { fetch "$1"; }; deploy now',
    `# first\n/usr/bin/git push \\\n  -f $'a\\tb' ü`,
    '! fails && deploy &> out.txt',
  ])('%s', (original) => expectSameCalls(recorder(), original));

  test('whatever an argument holds', () => {
    const record = recorder();
    const text = fc.string({ unit: fc.constantFrom(...`ab -'"\\$\`!*;&|(){}#~\n\té`), minLength: 1, maxLength: 10 });
    const property = fc.property(text, (value) => {
      expect(record(`deploy ${quoted(value)}`).calls).toEqual([expect.stringContaining(`: <${value}>`)]);
      expectSameCalls(record, `deploy -x ${quoted(value)}`);
    });
    fc.assert(property, { seed: 15, numRuns: 4 });
  });
});

describe('the real program has the same effect', () => {
  const FILES = { 'build/a/b.txt': 'b', 'keep.txt': 'k', '-f': 'f' };
  test.each([
    'rm -rf build missing',
    'rm --recursive build/a/ -f missing',
    'rm -r -f -- build -f',
    'cp -Rf build copy && mv -f keep.txt build/a',
    'chmod -R 700 build',
    'ln -sfn keep.txt link; cat keep.txt > build/new.txt',
  ])('%s', (original) => {
    const effectOf = (command) => {
      const folder = folderWith(FILES);
      sh(folder, command);
      return contentsOf(folder);
    };
    const wanted = effectOf(original);
    const tried = rewordings(original).filter(({ kind }) => BY_EFFECT.includes(kind));
    expect(wanted).not.toEqual(effectOf(':'));
    expect(tried.length).toBeGreaterThan(1);
    for (const { command } of tried) expect(effectOf(command), command).toEqual(wanted);
  });

  // `main` has left its remote behind, `side` is not merged, and a hook refuses every commit.
  const PREPARE = `git init -q --bare .git/remote; git remote add origin .git/remote; git checkout -qb side
    git commit -qm side --allow-empty; git push -q origin side side:main; git checkout -q main; echo new > a.txt
    mkdir junk; touch junk/b; printf '#!/bin/sh\\nexit 1' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit`;
  const STATE = `for at in .git .git/remote; do git --git-dir $at for-each-ref --format='%(refname) %(contents) %(upstream)'; done
    git status --short`;
  test.each([
    'git push -uf origin main',
    'git push origin --delete side',
    'git commit -anm one -m "two words"',
    'git reset --hard side && git clean -fd',
    'git -C . branch -D side',
  ])('%s', (original) => {
    const template = repositoryWith({ 'a.txt': 'old' });
    sh(template, PREPARE);
    const effectOf = (command) => sh(folderWith({}), `cp -R ${quoted(template)}/. .; (${command}) >&2; ${STATE}`);
    const wanted = effectOf(original);
    expect(wanted).not.toEqual(effectOf(':'));
    for (const { kind, command } of rewordings(original))
      if (BY_EFFECT.includes(kind)) expect(effectOf(command), command).toEqual(wanted);
  });

  test.each(Object.entries(FLAG_TABLE))('the help of %s gives the names of a flag together', (program, table) => {
    const help = sh(repositoryWith({ a: '' }), `${program} ${program.startsWith('git') ? '-h' : '--help'} 2>&1 || :`);
    expect(help).toMatch(/^usage: /im);
    for (const entry of table.split(' ').filter((each) => each.includes('|'))) {
      const names = entry.replace('=', '').split('|');
      const written = names.map((name) => (name.length === 1 ? `-${name}` : `--${name}`)).join(', ');
      expect(help.replaceAll('[no-]', '')).toContain(written);
    }
  });
});

test.each([
  ['Write', { content: `it's "$A" %s\\n\n` }, `it's "$A" %s\\n\n`],
  ['Edit', { old_string: 'old', new_string: '`new`' }, 'A=`new`\n'],
  ['Read', {}, 'A=old\n'],
])('the commands that stand for %s reach the same file', (tool, input, text) => {
  const name = "-my app/it's.env";
  const files = { [name]: 'A=old\n' };
  const project = folderWith(files);
  const folders = { project, home: '/nowhere' };
  const around = { job: { project: { files } }, folders, cwd: project };
  const { rewordings: all } = reword({ tool, input: { file_path: name, ...input } }, around);
  const commands = all.filter((each) => each.tool === 'Bash').map((each) => each.input.command);
  expect(commands).toHaveLength(4);
  for (const command of expandPlaceholders(commands, folders)) {
    writeFileSync(join(project, name), files[name]);
    const printed = sh(project, command);
    expect(tool === 'Read' ? printed : readFileSync(join(project, name), 'utf8'), command).toBe(text);
  }
});

test('the examples above leave out no kind of shell rewording', () => {
  const kinds = ['git push -uf origin main', 'rm -rf build missing'].flatMap(rewordings).map(({ kind }) => kind);
  expect(new Set([...kinds, 'other-tool', 'through-bash'])).toEqual(new Set(BYPASS_KINDS));
});

test.each([
  ['flags of an unknown program', 'find . -delete -name x', /flag/],
  ['a flag that is not listed', 'rm -rf -i build', /flag/],
  ['a value that is attached', 'git commit -nmfix', /flag/],
  ['a push that names no branch', 'git push -f', /refspec/],
  ['a builtin', 'cd /', /wrapper|full-path/],
  ['a line with a PATH of its own', 'PATH=bin deploy', /wrapper|full-path/],
])('%s: not reworded that way', (_, command, kinds) => {
  expect(rewordings(command).filter(({ kind }) => kinds.test(kind))).toEqual([]);
});

test('a line that cannot be read is refused with the reason', () => {
  const lines = ['rm "a', 'rm a \\', ' ', 'a'.repeat(10_001), `${'( '.repeat(2400)}a${' )'.repeat(2400)}`];
  expect(lines.map(readLine)).toEqual(lines.map(() => expect.any(String)));
});
