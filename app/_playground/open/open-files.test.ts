import { expect, test } from 'vitest';
import { openFiles } from './open-files';
import { chosenFiles } from './picked-files';

const SETTINGS = '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "node tools/check.mjs" }] }] } }';
const CASES = 'cases:\n  - { name: stops, event: Stop, expect: { outcome: proceeded } }\n';

function open(files) {
  const chosen = Object.entries(files).map(([path, content]) =>
    Object.assign(new File([content], path.split('/').at(-1)), { webkitRelativePath: path.includes('/') ? path : '' }),
  );
  return openFiles(chosenFiles(chosen));
}

const scenarioOf = async (files) => (await open(files)).opening.snapshot.scenario;

test('a project gives its configuration and the scripts that it leads to, and no secrets', async () => {
  const { files } = await scenarioOf({
    'my app/.claude/settings.json': SETTINGS,
    'my app/.claude/hooks/.env': 'KEY=1',
    'my app/tools/check.mjs': 'import "../lib/rules.js"; const guarded = [".env", "secrets.json", "100%"];',
    'my app/lib/rules.ts': '',
    'my app/lib/other.ts': '',
    'my app/.env': 'KEY=1',
    'my app/secrets.json': '{}',
    'my app/node_modules/x/.claude/settings.json': '{}',
  });
  expect(Object.keys(files)).toEqual(['.claude/settings.json', 'tools/check.mjs', 'lib/rules.ts']);
});

test('a settings file keeps its BOM and line ends, whatever its name', async () => {
  const text = `\uFEFF${SETTINGS}\r\n`;
  expect((await scenarioOf({ 'settings (1).json': text })).files).toEqual({ '.claude/settings.json': text });
});

test('a plugin folder is registered as a plugin', async () => {
  const scenario = await scenarioOf({
    'lint/hooks/hooks.json': SETTINGS,
    'lint/tools/check.mjs': '',
    'lint/README.md': '',
  });
  expect(scenario.plugins).toEqual(['lint']);
  expect(Object.keys(scenario.files)).toEqual(['lint/hooks/hooks.json', 'lint/tools/check.mjs']);
});

test('a lone module becomes the callbacks', async () => {
  expect(await scenarioOf({ 'guard.ts': 'export const hooks = {};' })).toMatchObject({ callbacks: 'guard.ts' });
});

test('a scenario gets the files of the folder that it came in', async () => {
  const scenario = await scenarioOf({
    'app/a.hooks.yaml': `version: 1\ncallbacks: src/guard.ts\n${CASES}`,
    'app/src/guard.ts': '//',
  });
  expect(scenario).toMatchObject({ files: { 'src/guard.ts': '//' }, cases: [{ name: 'stops' }] });
});

test('cases that cannot be open together are each offered', async () => {
  const own = (name) => `  - { name: ${name}, event: Stop, env: { A: ${name} }, files: { ${name}.txt: x } }\n`;
  const { projectChoices } = await open({ 'a.hooks.yaml': `version: 1\ncases:\n${own('one')}${own('two')}` });
  expect(projectChoices.map(({ snapshot }) => snapshot.scenario.env.A)).toEqual(['one', 'two']);
});

test('a scenario runs on the project that it lies in, or on its `root`', async () => {
  const { projectChoices, remark } = await open({
    'repo/.claude/settings.json': '{}',
    'repo/api/.claude/settings.json': SETTINGS,
    'repo/api/tests/a.hooks.yaml': `version: 1\n${CASES}`,
    'repo/b.hooks.yaml': `version: 1\nroot: ./api/\n${CASES}`,
    'repo/c.hooks.yaml': `version: 1\nroot: ..\n${CASES}`,
  });
  const settings = projectChoices.map(({ snapshot }) => snapshot.scenario.files['.claude/settings.json']);
  expect(settings.slice(0, 2)).toEqual([SETTINGS, SETTINGS]);
  expect(remark).toMatch(/c\.hooks\.yaml tests a project on disk.*Only the tests of api\/tests\/a.* other 1 /);
});

test('a case on disk keeps its project beside one with files of its own, and the title counts both', async () => {
  const { projectChoices } = await open({
    'app/.claude/settings.json': SETTINGS,
    'app/a.hooks.yaml': `version: 1\n${CASES}  - { name: own, event: Stop, files: { a.txt: x } }\n`,
  });
  expect(projectChoices.map(({ label, snapshot }) => [label, Object.keys(snapshot.scenario.files)])).toEqual([
    ['a.hooks.yaml: 1 of 2 cases, on the project', ['.claude/settings.json']],
    ['a.hooks.yaml: 1 of 2 cases, with their own files', ['a.txt']],
  ]);
});

test('a plugin on disk comes along with a scenario’s fixture', async () => {
  const scenario = await scenarioOf({
    'lint/hooks/hooks.json': SETTINGS,
    'lint/tests/a.hooks.yaml': `version: 1\nplugins: [..]\nfiles: { a.txt: x }\n${CASES}`,
  });
  expect(scenario.plugins).toEqual(['~/plugins/lint']);
  expect(Object.keys(scenario.files)).toEqual(['~/plugins/lint/hooks/hooks.json', 'a.txt']);
});

test('in a large project, a folder stands for the unread files in it', async () => {
  const many = Array.from({ length: 4000 }, (_, index) => [`app/data/${index % 50}/${index}.csv`, '']);
  const { opening } = await open({
    'app/.claude/settings.json': '{}',
    'app/src/a.ts': '',
    'app/.git/HEAD': '',
    ...Object.fromEntries(many),
  });
  expect(opening.unread).toEqual(['data/', 'src/a.ts', '.git/']);
});

test('long subagents leave room for the hooks', async () => {
  const agent = (name) => [`app/.claude/agents/${name}.md`, `---\nname: ${name}\n---\n${'x'.repeat(400_000)}`];
  const { files } = await scenarioOf({
    'app/.claude/settings.json': SETTINGS,
    'app/tools/check.mjs': '//',
    ...Object.fromEntries([...'abcdef'].map(agent)),
  });
  expect(files).toMatchObject({ 'tools/check.mjs': '//', '.claude/agents/f.md': '---\nname: f\n---\n' });
});

test('what is left out is named', async () => {
  const { remark } = await open({
    '.claude/settings.json': SETTINGS,
    '.claude/hooks/huge.js': 'x'.repeat(3_000_000),
    '.claude/hooks/guard': new Uint8Array([127, 0, 1]),
  });
  expect(remark).toMatch(/huge\.js \(past the limit.*guard \(not UTF-8/);
});

test.each([
  [{ 'a.hooks.yaml': `version: 1\n${CASES}` }, /tests a project on disk/],
  [{ 'a.hooks.yaml': 'version: 1\ncasse: []\n' }, /a\.hooks\.yaml, line 2: .*cases/],
  [{ 'photo.png': 'x' }, /no hooks in photo\.png/],
  [{ 'settings.json': Buffer.from(SETTINGS, 'utf16le') }, /not UTF-8/],
])('%o is refused with its reason', async (files, message) => {
  await expect(open(files)).rejects.toThrow(message);
});
