import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { failedTrace } from '@/lib/engine/trace';
import { readScenario } from '@/lib/scenario/read';
import { bugReport } from './bug-report';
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
