import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { contentsOf, folderWith, repositoryWith, sh } from '../test-support';
import { ProjectCopy } from './copy';

async function copyOf(root, options) {
  const copy = await ProjectCopy.make(root, folderWith(), options);
  onTestFinished(() => copy.remove());
  return copy;
}

const FILES = { 'a/x': 'one', 'a/deep/y': 'deep', 'b/x': 'two', top: 'top' };

describe('a copy', () => {
  test('has changed and untracked files, and lacks what git ignores', async () => {
    const root = repositoryWith({ ...FILES, '.gitignore': 'dist/\n*.log\n', gone: '' });
    sh(root, 'echo more >> top; rm gone; mkdir dist new empty; touch dist/a new/b new/c.log; git add new');
    const { project } = await copyOf(root);
    expect(sh(project, 'git status --short')).toBe(sh(root, 'git status --short'));
    expect(sh(project, 'ls . new')).toBe('.:\na\nb\nempty\nnew\ntop\n\nnew:\nb\n');
  });

  test("keeps Claude Code's settings although git ignores them", async () => {
    const files = { '.gitignore': '*.local.json\nstate/', '.claude/settings.local.json': '{}', '.claude/state/n': '1' };
    const { project } = await copyOf(repositoryWith(files));
    expect(sh(project, 'ls .claude; git status --short')).toBe('settings.local.json\n');
  });

  test('of a folder that is no repository, or that its repository ignores, has everything and no git', async () => {
    const ignored = join(repositoryWith({ '.gitignore': 'sample/', 'sample/a': '' }), 'sample');
    for (const root of [folderWith({ a: '' }), ignored]) expect(sh((await copyOf(root)).project, 'ls -A')).toBe('a\n');
  });

  test('reaches installed packages, and removing them leaves the real ones', async () => {
    const packages = { 'node_modules/a/index.js': 'exports.n = 1', 'node_modules/.cache/old': '', 'own/index.js': '' };
    const root = repositoryWith({ ...packages, '.gitignore': 'node_modules/' });
    sh(root, 'mkdir node_modules/@me; ln -s ../../own node_modules/@me/own');
    const before = contentsOf(root);
    const { project } = await copyOf(root);
    expect(sh(project, `node -p 'require("a").n + " " + require.resolve("@me/own")'; git status --short`)).toBe(
      `1 ${project}/own/index.js\n`,
    );
    sh(project, 'mkdir node_modules/.cache; rm -rf node_modules/*');
    expect(contentsOf(root)).toEqual(before);
  });

  test('turns links into the project to itself, keeps the others, and stays clean for git', async () => {
    const outside = folderWith({ shared: 'shared' });
    const prepare = `ln -s "$PWD/top" absolute; ln -s a/x inner; ln -s "../${outside.split('/').at(-1)}/shared" outer`;
    const copy = await copyOf(repositoryWith(FILES, prepare));
    await copy.reset();
    const ends = ['absolute', 'inner', 'outer'].map((name) => realpathSync(join(copy.project, name)));
    expect(ends).toEqual([`${copy.project}/top`, `${copy.project}/a/x`, `${outside}/shared`]);
    expect(sh(copy.project, 'git status --short')).toBe('');
  });
});

describe("git in a copy works, and never changes the user's", () => {
  const WORK = 'git checkout -qb side; echo new > new; git add -A; git commit -qm second; git tag v1; git gc -q';
  const layouts = {
    'a repository': (top) => top,
    'a folder of a repository': (top) => join(top, 'a'),
    'a linked worktree': (top) => sh(top, 'git worktree add -q linked -b other') + join(top, 'linked'),
    'a submodule': (top) => {
      sh(top, `git -c protocol.file.allow=always submodule add -q "${repositoryWith(FILES)}" sub`);
      return join(top, 'sub');
    },
  };

  test.each(Object.keys(layouts))('%s', async (layout) => {
    const top = repositoryWith(FILES);
    const root = layouts[layout](top);
    const facts = 'git branch --show-current; git rev-parse --show-prefix HEAD; git --no-optional-locks status -s';
    const before = contentsOf(top);
    const copy = await copyOf(root);
    expect(sh(copy.project, facts)).toBe(sh(root, facts));
    expect(sh(copy.project, `${WORK}; git log --format=%s`)).toBe('second\nfirst\n');
    await copy.reset();
    expect(sh(copy.project, `git diff-index --quiet HEAD; ${facts}`)).toBe(sh(root, facts));
    expect(contentsOf(top)).toEqual(before);
  });

  test('a submodule inside the project', async () => {
    const top = repositoryWith(FILES);
    layouts['a submodule'](top);
    sh(top, 'git commit -qm sub');
    const before = contentsOf(top);
    const { project } = await copyOf(top);
    expect(sh(project, `git status -s; (cd sub; ${WORK}); git status -s`)).toBe(' M sub\n');
    expect(contentsOf(top)).toEqual(before);
  });

  test('a push succeeds and reaches no remote', async () => {
    const remote = folderWith();
    sh(remote, 'git init -q --bare');
    const root = repositoryWith(
      FILES,
      `git remote add origin "${remote}"; git config remote.origin.pushurl "${remote}"`,
    );
    const { project } = await copyOf(root);
    expect(sh(project, 'cd a; git push -qu origin main; git remote get-url origin')).toBe(`${remote}\n`);
    expect(sh(remote, 'git for-each-ref')).toBe('');
  });

  test('even when Hooklab itself runs in a git hook', async () => {
    const other = repositoryWith({ other: '' });
    vi.stubEnv('GIT_DIR', join(other, '.git'));
    onTestFinished(() => vi.unstubAllEnvs());
    expect(sh((await copyOf(repositoryWith({ own: '' }))).project, 'git ls-files')).toBe('own\n');
  });
});

describe('a reset undoes', () => {
  const CHANGES = [
    'printf ONE > a/x',
    'cp -p b/x ../was; printf TWO > b/x; touch -r ../was b/x',
    'rm -rf a',
    'mv a c; mv b a; mv c b',
    'mv a/x b/x',
    'chmod 0 a/deep',
    'chmod +x top',
    'rm -rf top; mkdir -p top/inner',
    'rm -rf b; echo file > b',
    'mkdir -p a/new/er; touch a/new/er/file',
    'ln top ../second; echo more >> ../second',
    'rm -rf b; ln -s "$OUTSIDE" b',
    'mkfifo a/pipe',
    'ln a/deep/y "$OUTSIDE/y"; echo more >> "$OUTSIDE/y"; rm "$OUTSIDE/y"',
    'rm -rf .git',
    'rm -rf "$PWD"',
  ];

  async function checkMixtures(numRuns, options) {
    const outside = folderWith({ x: 'not ours' });
    const copy = await copyOf(repositoryWith(FILES), options);
    const fresh = contentsOf(copy.holder);
    const undoes = async (changes) => {
      // Not through the link that one of them makes.
      const lines = changes.map((change) => `([ -h b ] || { ${change}; }) || true`);
      sh(copy.project, `PATH=/usr/bin:/bin OUTSIDE="${outside}"\n${lines.join('\n')}`);
      await copy.reset();
      expect(contentsOf(copy.holder)).toEqual(fresh);
    };
    const mixtures = fc.asyncProperty(fc.array(fc.constantFrom(...CHANGES), { maxLength: 4 }), undoes);
    await fc.assert(mixtures, { seed: 9, numRuns, examples: CHANGES.map((change) => [[change]]) });
    expect(readFileSync(join(outside, 'x'), 'utf8')).toBe('not ours');
  }

  test('any mixture of changes', () => checkMixtures(40));

  /** Puts failing programs in the place of these. Gives a function that tells whether one was started. */
  function breakPrograms(...names) {
    const bin = folderWith(Object.fromEntries(names.map((name) => [name, '#!/bin/sh\n: > "$0.ran"; exit 1'])));
    sh(bin, 'chmod +x *');
    vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    return () => names.some((name) => existsSync(join(bin, `${name}.ran`)));
  }

  test('also where neither `find` nor a watcher can be used', async () => {
    breakPrograms('find', 'perl');
    await checkMixtures(CHANGES.length, { watchFrom: 0 });
  });

  describe.runIf(process.platform === 'linux')('with a watcher', () => {
    test('any mixture, without a search', async () => {
      const searched = breakPrograms('find');
      await checkMixtures(40, { watchFrom: 0 });
      expect(searched()).toBe(false);
    });

    const flood =
      'for _ in range(int(open("/proc/sys/fs/inotify/max_queued_events").read())): open("a/x"); open("b/x")';
    test.each([
      ['a write through a memory map', ''],
      ['one that comes after the queue has overflowed', flood],
    ])('%s', async (_, first) => {
      const copy = await copyOf(folderWith(FILES), { watchFrom: 0 });
      const write = 'import mmap; file = open("a/deep/y", "r+b"); mmap.mmap(file.fileno(), 0)[0] = 88';
      expect(sh(copy.project, `python3 -c '${first}\n${write}'; cat a/deep/y`)).toBe('Xeep');
      await copy.reset();
      expect(sh(copy.project, 'cat a/deep/y')).toBe('deep');
    });
  });

  test('and gives the project another path', async () => {
    const copy = await copyOf(folderWith(FILES));
    const { project } = copy;
    await copy.reset();
    expect(existsSync(dirname(project))).toBe(false);
  });
});
