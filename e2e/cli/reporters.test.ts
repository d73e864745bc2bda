import { parse } from 'junit2json';
import { expect, test } from 'vitest';
import { parseTraceFile } from '@/lib/share/trace-file';
import { GUARD, Project, scenario, settings, writeCase } from './project';

const AWKWARD = '\u001b[2J\u009b1m\r\n::error::forged\n  ::stop-commands::x\n##[error]y</failure>]]>&"\0\ud800\u202e';

function awkwardProject() {
  const hooks = `const text = ${JSON.stringify(AWKWARD)};
    const noisy = async () => { console.log(text); throw new Error(text); };
    const refuse = async () => ({ decision: 'block', reason: text });
    export const hooks = { UserPromptSubmit: [{ hooks: [noisy, refuse] }] };`;
  const cases = [
    { name: `::a,b ${AWKWARD}`, event: 'UserPromptSubmit', expect: { outcome: 'proceeded' } },
    { name: 'fine <ü> & 😀', event: 'UserPromptSubmit', expect: { outcome: 'blocked' } },
  ];
  return new Project({ 'hooks.ts': hooks, 'a,b.hooks.json': scenario(cases) });
}

test("hooks' text stays text in every report", async () => {
  const project = awkwardProject();
  const reporters = ['github', 'junit=out/a.xml', 'json=out/a.json'].flatMap((name) => ['--reporter', name]);
  const { stdout } = await project.run(['test', ...reporters]);
  for (const text of [stdout, project.read('out/a.xml'), project.read('out/a.json')]) {
    expect(text).toContain('forged');
    expect(text).not.toMatch(/[^\P{Cc}\n]|##\[|\u202e/u);
  }
  const commands = stdout.split('\n').filter((line) => line.trim().startsWith('::'));
  expect(commands[0]).toMatch(/^::error file=a%2Cb.hooks.json,line=9,title=%3A%3Aa%2Cb [^:]*::outcome%0A/);
  for (const command of commands) expect(command).toMatch(/^::(error|warning) file=/);
  expect(JSON.parse(project.read('out/a.json')).cases[0].name).toBe(`::a,b ${AWKWARD}`);

  const junit = await parse(project.read('out/a.xml'));
  expect(junit).toMatchObject({ tests: 2, failures: 1, testsuite: [{ name: 'a,b.hooks.json', tests: 2 }] });
  const [failed, passed] = junit.testsuite[0].testcase;
  expect(failed.failure).toEqual([
    expect.objectContaining({ type: 'outcome', inner: expect.stringContaining('</failure>]]>&"') }),
  ]);
  expect(passed.name).toBe('fine <ü> & 😀');
  expect(passed.failure).toBeUndefined();
});

test('a file that cannot be used is an error in JUnit and an annotation', async () => {
  const project = new Project({ 'a.hooks.yaml': 'version: 1\ncase: []\n' });
  const env = { GITHUB_WORKSPACE: `${project.folder}/..` };
  const { stdout } = await project.run(['test', '--reporter', 'github', '--reporter', 'junit=a.xml'], { env });
  expect(stdout).toMatch(/^::error file=a project-\w+\/a.hooks.yaml,line=2,/);
  expect(await parse(project.read('a.xml'))).toMatchObject({ tests: 1, errors: 1 });
});

test('NO_COLOR wins over FORCE_COLOR', async () => {
  const project = new Project({
    'hooks.ts': GUARD,
    'a.hooks.json': scenario([writeCase('a', '.env', { asked: false })]),
  });
  expect((await project.run(['test'], { env: { FORCE_COLOR: '1' } })).stdout).toContain('\u001b[32m');
  expect((await project.run(['test'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\u001b');
});

test('a failed case leaves a trace with its code, and without secrets', async () => {
  const project = new Project({
    'hooks.ts': GUARD,
    '.claude/settings.json': {
      env: { API_TOKEN: 'hunter2-hunter2' },
      ...settings('PreToolUse', { Write: 'echo $API_TOKEN' }),
    },
    'a.hooks.json': scenario([
      writeCase('../Not here', '.env', { asked: true }),
      writeCase('fine', '.env', { asked: false }),
    ]),
  });
  const { cases } = await project.json(['test', '--traces', 'traces']);
  expect(cases.map(({ traceFile }) => traceFile)).toEqual(['traces/a-not-here.trace.json', undefined]);
  const text = project.read(cases[0].traceFile);
  const { snapshot, trace } = parseTraceFile(text);
  expect(snapshot.scenario.files['hooks.ts']).toBe(GUARD);
  expect(trace.steps[0].outcome).toBe('blocked');
  expect(text).not.toContain('hunter2');
});
