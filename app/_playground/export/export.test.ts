import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { failedTrace } from '@/lib/engine/trace';
import { readScenario } from '@/lib/scenario/read';
import { bugReport } from './bug-report';
import { portable, sandboxRemark } from './portable';
import { projectZip } from './project-zip';
import { sdkSnippet } from './sdk-snippet';

const scenarioWith = (files, setup = {}) => ({ version: 1, files, cases: [{ name: 'a', event: 'Stop' }], ...setup });
const zippedScenario = (zip) => readScenario(strFromU8(unzipSync(zip)['p/p.hooks.yaml']), 'p.hooks.yaml').scenario;

test('the project folder tests its own files, and its scripts are executable', () => {
  const zip = Buffer.from(projectZip('p', scenarioWith({ 'guard.sh': '#!/bin/sh\n' })));
  expect(zippedScenario(zip)).toEqual({ version: 1, root: '.', cases: [{ name: 'a', event: 'Stop' }] });
  const firstDirectoryEntry = zip.indexOf('PK\x01\x02');
  expect(zip.readUInt16LE(firstDirectoryEntry + 40) & 0o777).toBe(0o755);
});

test('a project whose tests write files runs them in a copy', () => {
  const cases = [{ name: 'a', tool: 'Write', input: { file_path: 'a', content: 'b' } }];
  expect(zippedScenario(projectZip('p', { ...scenarioWith({ 'a.sh': '' }), cases })).copy).toBe(true);
});

test.each([{ '~/.claude/settings.json': '{}' }, { 'a.sh': 'cat {{project}}/x' }])(
  'files that cannot run from disk stay in the scenario: %o',
  (files) => {
    const zip = projectZip('p', scenarioWith(files));
    expect(zippedScenario(zip).files).toEqual(files);
    expect(Object.keys(unzipSync(zip)).join()).not.toContain('~');
  },
);

test('the sandbox’s folders leave as placeholders, wherever they were typed', () => {
  const typed = (top) => ({
    version: 1,
    files: { 'a.sh': `cat ${top}/list` },
    env: { LIST: `${top}/list` },
    mocks: { programs: [{ program: 'git', stdout: top }] },
    cases: [{ name: 'a', tool: 'Read', input: { file_path: `${top}/a` }, expect: { files: { [`${top}/b`]: true } } }],
  });
  expect(zippedScenario(projectZip('p', typed('/workspace/project')))).toEqual(typed('{{project}}'));
  expect(sandboxRemark(typed('{{project}}'))).toBeUndefined();
  expect(sandboxRemark(scenarioWith({ 'a.ts': String.raw`/^\/workspace\/project/`, 'b.ts': 'my/workspace' }))).toMatch(
    /and a\.ts names it/,
  );
});

test.each(['#!/bin/sh\ndate +%u', 'import time', 'jq now', 'printf "%(%H)T"', 'new Intl.DateTimeFormat()'])(
  'tests of `%s` leave with the page’s date, unless they have their own',
  (code) => {
    expect(portable(scenarioWith({ hook: code })).now).toBe('2026-01-05T09:00:00Z');
    expect(portable(scenarioWith({ hook: code }, { now: '2030-01-01' })).now).toBe('2030-01-01');
  },
);

test('the snippet passes the options and the mode, and leaves a whole program alone', () => {
  const snippetOf = (source) =>
    sdkSnippet({ scenario: scenarioWith({ 'h.ts': source }, { callbacks: 'h.ts' }), permissionMode: 'plan' });
  expect(snippetOf('const options = {};')).toContain('options: { ...options, permissionMode: "plan" }');
  expect(snippetOf('query({ options });')).toBe('query({ options });');
});

test("a file's text cannot end its fence in the bug report", () => {
  const snapshot = { scenario: scenarioWith({ '<b>.md': '```\n# Not a heading' }), step: { event: 'Stop' } };
  const trace = failedTrace({ kind: 'load', message: 'Broken.' }, { project: '/p', home: '/h' });
  expect(bugReport({ snapshot, trace }, [])).toContain('### \\<b\\>.md\n\n````md\n```\n# Not a heading\n````');
});
