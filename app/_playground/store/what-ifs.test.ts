import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { createLocator } from '@/lib/hosts/shared/locate';
import { withScenario } from './files';
import { withInjections } from './steps';
import { codeOf, openTab, webStorage } from './test-support';

/** The engine runs the code, whose callbacks are then given their places as a host gives them. */
async function runCode(job) {
  const text = codeOf(job);
  if (text === 'initial') return scriptedRunner({}).run(job);
  const options = () => ({ hooks: new Function(`${text}; return hooks`)() });
  const trace = await scriptedRunner({ options }).run(job);
  if (!trace.config) return trace;
  const live = options();
  const locator = createLocator([{ file: 'a.ts', text }], live);
  for (const [index, hook] of trace.config.groups[0].hooks.entries())
    hook.origin.location = locator.locateCallback(live.hooks.Stop[0].hooks[index]);
  return trace;
}

const inline = (word) => `async () => {\n return { systemMessage: "${word}" };\n}`;
const named = (name) => `async function ${name}() { return { systemMessage: "${name}" } }`;
const moduleOf = (hooks) => `const hooks = { Stop: [{ hooks: [${hooks.join(',\n')}] }] }`;

async function withFirstCrashing(hooks, disk = webStorage()) {
  const tab = await openTab(disk, runCode);
  tab.type(moduleOf(hooks));
  await tab.settled();
  const { editShown, run } = tab.state();
  editShown((session) => withInjections(session, [{ hook: 'sdk:Stop:0:0', fault: 'crash' }], run.trace));
  await tab.settled();
  return tab;
}

async function crashesAfter(tab, ...edits) {
  for (const edit of edits) {
    tab.type(Array.isArray(edit) ? moduleOf(edit) : edit);
    await tab.settled();
  }
  const { runs } = tab.state().run.trace.steps[0].phases[0];
  return runs.map(({ injected }) => injected !== undefined);
}

test.for([
  ['inline', inline],
  ['named', named],
])('a what-if on one of two %s callbacks', async ([, hook]) => {
  const [a, b, edited] = ['a', 'b', 'edited'].map(hook);
  const tab = await withFirstCrashing([a, b]);
  expect(await crashesAfter(tab, [b, a])).toEqual([false, true]);
  expect(await crashesAfter(tab, [b, edited], 'const = broken', [edited, b])).toEqual([true, false]);
  expect(tab.state().notices).toEqual([]);
  expect(await crashesAfter(tab, [b])).toEqual([false]);
  expect(tab.state().notices).toMatchObject([{ topic: 'what-if' }]);
});

test('a draft whose what-if names no hook opens with a verdict, and stays mended', async () => {
  const disk = webStorage();
  const first = await openTab(disk);
  first.type(moduleOf([named('b')]));
  first.state().edit((snapshot) => withInjections(snapshot, [{ hook: 'sdk:PreToolUse:1:0', durationMs: 5 }]));
  await first.settled();
  const tab = await openTab(disk, runCode);
  await tab.settled();
  expect(tab.state().run.trace.steps).toHaveLength(1);
  expect((await openTab(disk)).state().work.snapshot.step).toEqual({ event: 'Stop' });
});

test('a what-if stays with its command where another command holds the same text', async () => {
  const tab = await openTab(webStorage(), runCode);
  const register = async (...commands) => {
    const hooks = { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] };
    const files = { 'a.ts': 'initial', '.claude/settings.json': JSON.stringify({ hooks }) };
    tab.state().edit((snapshot) => withScenario(snapshot, { files }));
    await tab.settled();
  };
  await register('guard.sh', 'other.sh');
  tab.state().edit((snapshot) => withInjections(snapshot, [{ hook: 'guard.sh', fault: 'crash' }]));
  await tab.settled();
  await register('guard.sh --strict', 'guard.sh');
  expect(await crashesAfter(tab)).toEqual([false, true]);
  await register('guard.sh', 'guard.sh --strict');
  expect(await crashesAfter(tab)).toEqual([true, false]);
});
