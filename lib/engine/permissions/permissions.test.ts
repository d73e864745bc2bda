// The recordings hold the verdicts. These tests hold what they cannot see: reasons, updates and odd input.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadConfig } from '../../config/load';
import { memoryFiles } from '../../hosts/shared/memory-files';
import {
  applyPermissionUpdates,
  decidePermission,
  initialPermissions,
  matchesIf,
  permissionSuggestions,
  permissionsAfter,
} from '.';
import { fitsWildcard } from './rule';

function session(permissions = {}, permissionMode = undefined) {
  const settings = { '.claude/settings.json': JSON.stringify({ permissions }, null, 2) };
  const files = memoryFiles(settings, { project: '/my project', home: '/home/me' });
  return initialPermissions(loadConfig({ files, trusted: true, permissionMode }).config, files);
}

const bash = (command) => ({ tool: 'Bash', input: { command } });
const write = (file_path) => ({ tool: 'Write', input: { file_path, content: '' } });
const fetching = (url) => ({ tool: 'WebFetch', input: { url, prompt: '' } });

test('a decision names its rule, with the line that it is on', () => {
  const decision = decidePermission(bash('ls && rm -rf build'), session({ deny: ['Write', 'Bash(rm *)'] }), 'allow');
  expect(decision).toMatchObject({
    behavior: 'deny',
    reason: 'the deny rule `Bash(rm *)` matches',
    rule: { origin: { source: 'project', location: { line: 5 } } },
    quirk: 'rules-beat-hook-allow',
  });
});

test('an exact ask rule is flagged only where it beats a deny rule', () => {
  const state = session({ ask: ['Bash(git push)', 'Bash(npm publish)'], deny: ['Bash(git *)'] });
  expect(decidePermission(bash('git push'), state).quirk).toBe('exact-ask-beats-wildcard-deny');
  expect(decidePermission(bash('npm publish'), state).quirk).toBeUndefined();
});

test("a folder whose name starts like the project's is outside it", () => {
  const state = session({}, 'acceptEdits');
  expect(decidePermission(write('/my project/a'), state).behavior).toBe('allow');
  expect(decidePermission(write('/my project 2/a'), state).behavior).toBe('ask');
});

test('a domain rule matches the host and nothing that only contains it', () => {
  const state = session({ allow: ['WebFetch(domain:docs.example)', 'WebFetch(domain:*.cdn.example)'] });
  const urls = [
    'docs.example/a',
    'DOCS.example:8080',
    'a.cdn.example',
    'docs.example.test',
    'other.example/docs.example',
  ];
  const behaviors = urls.map((url) => decidePermission(fetching(`https://${url}`), state).behavior);
  expect(behaviors).toEqual(['allow', 'allow', 'allow', 'ask', 'ask']);
});

test('auto mode leaves to its classifier only what would ask', () => {
  const state = session({ ask: ['Bash(git push *)'] }, 'auto');
  const calls = [bash('ls'), write('/my project/a'), bash('npm test'), bash('git push')];
  expect(calls.map((call) => decidePermission(call, state).behavior)).toEqual(['allow', 'allow', 'classifier', 'ask']);
});

test('updates add, replace and remove rules and folders', () => {
  const rules = (type, ruleContent) => ({
    type,
    rules: [{ toolName: 'Bash', ruleContent }],
    behavior: 'allow',
    destination: 'session',
  });
  const updated = (...updates) => applyPermissionUpdates(session({ allow: ['Write'] }), updates);
  const texts = (state) => state.rules.map(({ text }) => text);
  expect(texts(updated(rules('addRules', 'a'), rules('replaceRules', 'b')))).toEqual(['Write', 'Bash(b)']);
  expect(texts(updated(rules('addRules', 'a'), rules('removeRules', 'a')))).toEqual(['Write']);

  const added = { type: 'addDirectories', directories: ['~/a', '../b'] };
  expect(updated(added, { type: 'removeDirectories', directories: ['/b'] }).additionalDirectories).toEqual([
    '/home/me/a',
  ]);
});

test('the suggestions for a command are those of the recorded payload', () => {
  expect(permissionSuggestions(bash('touch build.log'), session())).toEqual([
    {
      type: 'addRules',
      rules: [{ toolName: 'Bash', ruleContent: 'touch build.log' }],
      behavior: 'allow',
      destination: 'localSettings',
    },
    { type: 'addDirectories', directories: ['/my project'], destination: 'session' },
    { type: 'setMode', mode: 'acceptEdits', destination: 'session' },
  ]);
});

test('wildcards match as the regular expression would', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const agrees = (pattern, subject) =>
    fitsWildcard(pattern, subject) === new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(subject);
  fc.assert(fc.property(text('a', 'b', '*'), text('a', 'b'), agrees), { seed: 1, numRuns: 2000 });
});

test('no text is denied by a rule for a program that it does not hold, or breaks the parser', () => {
  const pieces = [...' ;|&()<>{}$`"\'\\\n#=*', 'ls', 'env', 'timeout', 'cat', '-n', '<<', 'for', 'do', '..', '~'];
  const state = session({ deny: ['Bash(rm *)', 'Read(secret)'] });
  const passes = (command) => {
    expect(decidePermission(bash(command), state).behavior).not.toBe('deny');
    expect(matchesIf('Bash', bash(command), state.files).matched).toBe(true);
  };
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), passes), {
    seed: 1,
    numRuns: 1500,
  });
});

test.for([
  ['deeply nested', `${'$('.repeat(3000)}ls${')'.repeat(3000)}`],
  ['wrapped many times', `${'nice '.repeat(5000)}npm test`],
  ['very long', `echo "${'{a,\n'.repeat(50_000)}"`],
])('a command that is %s gets an answer', ([, command]) => {
  expect(decidePermission(bash(command), session({ deny: ['Bash(rm *)'] })).behavior).toBe('ask');
});

test.for([
  ['git log --oneline -5 | head', {}, undefined],
  ['npm test', {}, undefined],
  ['git log --no-such-flag', {}, '`--no-such-flag` is in no list'],
  ['git log --no-such-flag && npm test', {}, undefined],
  ['git log --no-such-flag', { allow: ['Bash(git log *)'] }, undefined],
  ['ls "a', { allow: ['Bash'] }, undefined],
  ['ls "a', { allow: ['Bash'], deny: ['Read(.env)'] }, 'syntax error'],
  ['ls "a', { deny: ['Bash(ls *)'] }, undefined],
  ['tool /etc', { allow: ['Bash'], blockReadsOutsideWorkingDirectories: true }, 'is taken to find no outside path'],
])('%s under %j is assumed only where the doubt decides', ([command, permissions, doubt]) => {
  const { assumed } = decidePermission(bash(command), session(permissions));
  expect(assumed).toEqual(doubt && [expect.stringContaining(doubt)]);
});

test('a variable that is set passes once a command has run, unless it is known to be exported', () => {
  const started = permissionsAfter(bash('ls'), { ...session({ allow: ['Bash(make *)'] }), environment: ['CC'] });
  expect(decidePermission(bash('CC=a; make'), started).behavior).toBe('ask');
  expect(decidePermission(bash('A=a; make'), started)).toMatchObject({
    behavior: 'allow',
    assumed: [expect.stringContaining('`A` is taken not to be exported')],
  });
});

test('a public host may be approved in advance, and a reserved one cannot be', () => {
  expect(decidePermission(fetching('https://docs.python.org/3'), session()).assumed).toHaveLength(1);
  expect(decidePermission(fetching('https://example.com'), session()).assumed).toBeUndefined();
});

test('a star in a domain stops at a dot, unless it comes first', () => {
  const state = session({ deny: ['WebFetch(domain:*.a.test)', 'WebFetch(domain:b.*)'] });
  const hosts = ['x.y.a.test', 'a.test', 'b.test', 'b.x.test'];
  const behaviors = hosts.map((host) => decidePermission(fetching(`https://${host}`), state).behavior);
  expect(behaviors).toEqual(['deny', 'ask', 'deny', 'ask']);
});
