import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { failedTrace } from '@/lib/engine/trace';
import { planCases } from '@/lib/scenario/jobs';
import { openChoice } from '../open/open-choice';
import { shelvedChoices } from '../panels/step-choices';
import { cellsOf } from '../results/cells';
import { filesOf, withScenario } from './files';
import { addStep, allSteps, moveStep, removeStep } from './session';
import { withInjections } from './steps';
import { codeOf, FOLDERS, openTab, snapshotOf, TRACE, webStorage } from './test-support';
import { deleteTest, testPreview, withTests } from './tests';
import { lastStepOfKind } from './work';

describe('drafts', () => {
  test('the version-1 fixture opens with everything in it', async () => {
    const text = readFileSync('e2e/fixtures/drafts/version-1.json', 'utf8');
    const disk = webStorage();
    disk.setItem('hooklab:draft:test/old', text);
    const { version: _version, savedAt: _savedAt, ...work } = JSON.parse(text);
    expect((await openTab(disk)).state().work).toEqual(work);
  });

  test.each(['{"version":1,"tit', '{"version":2,"title":"Later"}'])(
    'one that cannot be read is reported and kept: %s',
    async (text) => {
      const disk = webStorage();
      disk.setItem('hooklab:draft:test/odd', text);
      const tab = await openTab(disk);
      expect(tab.state().notices[0].text).toContain('cannot be opened');
      tab.type('new work');
      expect(disk.getItem('hooklab:draft:test/odd')).toBe(text);
    },
  );

  test('looking at something makes no draft, and changing it leaves the earlier one alone', async () => {
    const tab = await openTab(webStorage());
    tab.type('mine');
    tab.state().open({ title: 'Link', snapshot: snapshotOf('theirs'), hold: 'foreign' });
    tab.state().selectFile('a.ts');
    tab.state().runNow();
    expect(tab.drafts.list()).toHaveLength(1);
    tab.type('theirs, changed');
    await tab.state().openDraft(tab.state().setAside.draftId);
    expect(tab.text()).toBe('mine');
    expect(tab.drafts.list()).toHaveLength(2);
  });

  test('full storage is reported until there is room again, and no edit is lost', async () => {
    const disk = webStorage();
    const tab = await openTab(disk);
    tab.type('fits');
    disk.full = true;
    tab.type('too much');
    tab.type('still too much');
    expect(tab.state().notices.map(({ topic }) => topic)).toEqual(['storage']);
    disk.full = false;
    tab.type('fits again');
    expect(tab.state().notices).toEqual([]);
    expect(tab.drafts.list()).toHaveLength(1);
    expect((await openTab(disk)).text()).toBe('fits again');
  });
});

describe('running', () => {
  test('edits during a run lead to one more run, of the last', async () => {
    const finishers = [];
    const tab = await openTab(webStorage(), () => new Promise((resolve) => finishers.push(resolve)));
    await tab.hasRun('initial');
    tab.type('second');
    tab.type('third');
    finishers[0](TRACE);
    await tab.hasRun('third');
    expect(tab.ran).toEqual(['initial', 'third']);
    expect(tab.state().run).toBeUndefined();
  });

  test('a run that never ended holds the draft at every reload, unless the page was left in good order', async () => {
    const disk = webStorage();
    const tab = await openTab(disk, (job) => (job.project.files['a.ts'] === 'hog' ? new Promise(() => {}) : TRACE));
    tab.type('hog');
    await tab.hasRun('hog');
    for (const reloaded of [await openTab(disk), await openTab(disk)]) {
      expect(reloaded.state().work.hold).toBe('crash');
      expect(reloaded.text()).toBe('hog');
      expect(reloaded.ran).toEqual([]);
    }
    tab.crashGuard.release();
    expect((await openTab(disk)).state().work.hold).toBeUndefined();
  });

  test('a run that is still going on in another tab is no crash', async () => {
    const held = [];
    const locks = { request: async (name) => held.push({ name }), query: async () => ({ held }) };
    const disk = webStorage();
    const busy = await openTab(disk, async (job) => (codeOf(job) === 'slow' ? new Promise(() => {}) : TRACE), locks);
    busy.type('slow');
    await busy.hasRun('slow');
    const second = await openTab(disk, undefined, locks);
    await second.hasRun('slow');
    expect(second.state().work.hold).toBeUndefined();
  });

  test('a killed sandbox is shown, loses no draft and is not started again unasked', async () => {
    const disk = webStorage();
    const killed = failedTrace({ kind: 'crash', message: 'The sandbox was killed.' }, FOLDERS);
    const tab = await openTab(disk, async () => killed);
    tab.type('fatal');
    await vi.waitFor(() => expect(tab.state().run?.trace).toBe(killed), { timeout: 20_000 });
    const reloaded = await openTab(disk);
    expect(reloaded.text()).toBe('fatal');
    expect(reloaded.state().work.hold).toBe('crash');
  });
});

describe('sessions', () => {
  const [PROMPT, CALL] = [{ prompt: 'go' }, { tool: 'Bash', input: { command: 'ls' } }];

  async function threeSteps(disk) {
    const tab = await openTab(disk);
    tab.state().edit((snapshot) => addStep(moveStep(addStep(snapshot, PROMPT), -1), CALL));
    await tab.settled();
    return tab;
  }

  test('every step runs and is saved, and selecting one runs and saves nothing', async () => {
    const disk = webStorage();
    const tab = await threeSteps(disk);
    expect(tab.jobs.at(-1).steps).toEqual([PROMPT, CALL, { event: 'Stop' }]);
    const [runs, saved] = [tab.jobs.length, [...disk.items]];
    tab.state().selectStep(0);
    expect(tab.state().run.snapshot).toMatchObject({ step: PROMPT, after: [CALL, { event: 'Stop' }] });
    await tab.settled();
    expect([tab.jobs.length, [...disk.items]]).toEqual([runs, saved]);
    expect(allSteps((await openTab(disk)).state().work.snapshot)).toEqual([PROMPT, CALL, { event: 'Stop' }]);
  });

  test('a half-typed payload waits while another step is selected', async () => {
    const tab = await threeSteps(webStorage());
    tab.state().edit((snapshot) => snapshot, { payloadText: '{ "comm' });
    tab.state().selectStep(0);
    expect(tab.state().work.payloadText).toBeUndefined();
    tab.state().selectStep(1);
    expect(tab.state().work.payloadText).toBe('{ "comm');
  });

  test('a removed step comes back, and the last one cannot be removed', async () => {
    const tab = await threeSteps(webStorage());
    tab.state().edit(removeStep, { undoable: 'Removed.' });
    tab.state().undoEdit();
    expect(tab.state().work.snapshot.step).toBe(CALL);
    for (let times = 0; times < 4; times++) tab.state().edit(removeStep);
    expect(allSteps(tab.state().work.snapshot)).toEqual([PROMPT]);
  });
});

describe('nothing is lost', () => {
  const OWN_SETUP = { name: 'own', env: { A: '1' }, event: 'SessionEnd', expect: { outcome: 'proceeded' } };

  test('a test with its own set-up is shown on the latest code, and changes no draft', async () => {
    const disk = webStorage();
    const tab = await openTab(disk);
    tab.state().edit((snapshot) => withScenario(snapshot, { cases: [OWN_SETUP] }));
    const { work } = tab.state();
    tab.state().showPreview(testPreview(work.snapshot, planCases(work.snapshot.scenario)[0], 0));
    tab.state().editShown((session) => withInjections(session, [{ hook: 'guard', fault: 'crash' }]));
    expect(tab.state().work).toBe(work);
    tab.type('mended');
    await tab.settled();
    expect(tab.state().run.snapshot).toMatchObject({
      scenario: { env: { A: '1' }, files: { 'a.ts': 'mended' } },
      step: { event: 'SessionEnd', inject: [{ fault: 'crash' }] },
    });
    const { snapshot } = (await openTab(disk)).state().work;
    expect([snapshot.step, snapshot.scenario.env]).toEqual([{ event: 'Stop' }, undefined]);
  });

  test('an event that was put aside, and text that is not valid yet, outlast a reload', async () => {
    const disk = webStorage();
    const tab = await openTab(disk);
    const edited = { event: 'UserPromptSubmit', input: { prompt: 'mine' } };
    for (const step of [edited, { event: 'Stop' }])
      tab.state().edit((snapshot) => ({ ...snapshot, step }), { shelve: true });
    tab.state().keepUnfinished('Environment', 'HALF');
    const { work } = (await openTab(disk)).state();
    expect([lastStepOfKind(work, 'UserPromptSubmit'), work.unfinished]).toEqual([edited, { Environment: 'HALF' }]);
  });

  test('tests with files delete no code, and a deleted test comes back', async () => {
    const tab = await openTab(webStorage());
    tab.state().edit((snapshot) => withTests(snapshot, { version: 1, files: { 'b.txt': 'b' }, cases: [OWN_SETUP] }));
    const { snapshot } = tab.state().work;
    expect(filesOf(snapshot)).toEqual({ 'a.ts': 'initial', 'b.txt': 'b' });
    tab.state().edit(() => deleteTest(snapshot, planCases(snapshot.scenario)[0]), { undoable: 'Deleted.' });
    tab.state().undoEdit();
    expect(tab.state().work.snapshot.scenario.cases).toEqual([OWN_SETUP]);
  });

  test('every payload that was put aside can be picked again, and is in the grid', async () => {
    const tab = await openTab(webStorage());
    const [first, second] = ['one', 'two'].map((prompt) => ({ event: 'UserPromptSubmit', input: { prompt } }));
    const call = { tool: 'Bash', input: { command: 'my own' } };
    const pick = (step) => tab.state().edit((snapshot) => ({ ...snapshot, step }), { shelve: true });
    for (const step of [first, call, second, first, { event: 'Stop' }]) pick(step);
    const { work } = tab.state();
    expect(shelvedChoices('UserPromptSubmit', work.shelf).map(({ step }) => step)).toEqual([first, second]);
    const cells = cellsOf(work);
    expect(cells.slice(0, 2).map(({ step }) => step)).toEqual([second, call]);
    expect(cells.findLast(({ label }) => label === 'UserPromptSubmit').step).toEqual(first);
  });

  test('several deletions in a row are undone one by one', async () => {
    const tab = await openTab(webStorage());
    const cases = ['a', 'b'].map((name) => ({ ...OWN_SETUP, name }));
    tab.state().edit((snapshot) => withScenario(snapshot, { cases }));
    const deleteFirst = (snapshot) => deleteTest(snapshot, planCases(snapshot.scenario)[0]);
    for (const { name } of cases) tab.state().edit(deleteFirst, { undoable: name });
    for (const _ of cases) tab.state().undoEdit();
    expect([tab.state().work.snapshot.scenario.cases, tab.state().undo]).toEqual([cases, undefined]);
  });

  test('a scenario chosen from a folder outlasts a reload, and choosing it again makes no second draft', async () => {
    const disk = webStorage();
    const tab = await openTab(disk);
    tab.type('older');
    const choice = { label: 'b.hooks.yaml', snapshot: snapshotOf('chosen') };
    for (const _ of [1, 2]) openChoice(tab.store, choice);
    expect(tab.drafts.current().title).toBe('b.hooks.yaml');
    expect(tab.drafts.list()).toHaveLength(2);
  });

  test('running a held draft in one tab does not fork it in another', async () => {
    const disk = webStorage();
    const first = await openTab(disk);
    first.state().open({ title: 'Link', snapshot: snapshotOf('theirs'), hold: 'foreign' });
    first.type('changed');
    (await openTab(disk)).state().runNow();
    first.type('changed again');
    expect(first.drafts.list()).toHaveLength(1);
  });

  test('selecting a file in two tabs forks no draft', async () => {
    const disk = webStorage();
    const first = await openTab(disk);
    first.type('common');
    const second = await openTab(disk);
    for (const tab of [first, second]) tab.state().selectFile('a.ts');
    second.type('changed');
    expect(second.drafts.list()).toHaveLength(1);
  });
});
