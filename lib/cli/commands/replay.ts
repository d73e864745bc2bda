import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Mocks } from '../../engine/job';
import { canCutNetwork } from '../../hosts/node/offline';
import { mocksSchema } from '../../scenario/schema';
import type { Scenario, Setup } from '../../scenario/types';
import { schemaProblem } from '../../scenario/validate';
import { EXIT, UsageError } from '../errors';
import { parseObject } from '../json-flag';
import { projectRoot } from '../project/root';
import { projectSetup } from '../project/setup';
import { withEarlierVersion } from '../replay/earlier-version';
import type { Findings, ReplayReport } from '../replay/findings';
import type { ReplayFlags } from '../replay/flags';
import { type ReplayPlan, runReplay } from '../replay/run-replay';
import { assertNewScenario, changeCases, saveScenario, whatItTakes } from '../replay/save';
import { findTranscripts } from '../replay/transcript-files';
import { emit, withTerminal } from '../reporters';
import { REPLAY_REPORTERS } from '../reporters/replay';
import { count, print } from '../text';
import { withRunner } from '../with-runner';

const OPEN_NETWORK =
  'This system cannot cut hooks off from the network. fetch, http hooks, curl and wget send nothing, but another program that a hook starts could.';

function readMocks(text = '{}'): Mocks {
  const mocks = parseObject(text, '--mocks');
  const problem = schemaProblem(mocksSchema, mocks);
  if (problem) throw new UsageError(problem.message);
  return mocks as Mocks;
}

/** A module or plugin that did not exist yet had no hooks. */
function setupAt(root: string, { callbacks, plugins, ...setup }: Setup): Setup {
  const exists = (path: string) => existsSync(resolve(root, path));
  return {
    ...setup,
    root,
    callbacks: callbacks && exists(callbacks) ? callbacks : undefined,
    plugins: plugins?.filter(exists),
  };
}

function save(path: string, { setup, flags }: ReplayPlan, { groups }: ReplayReport, { found }: Findings): void {
  const cases = changeCases(found, groups, flags.expect ?? 'now', flags.pick);
  if (cases.length === 0) {
    print([[`Nothing changes, so ${path} was not written.`]], process.stderr);
    return;
  }
  const root = relative(dirname(resolve(path)), setup.root) || '.';
  const scenario: Scenario = {
    version: 1,
    name: 'Replayed calls',
    ...setup,
    root,
    mocks: flags.mocks ? setup.mocks : undefined,
    cases,
  };
  saveScenario(scenario, path);
  print([[`Wrote ${count(cases.length, 'case')} to ${path}.`], ...whatItTakes(scenario)], process.stderr);
}

function exitCode({ judged, groups, hooks }: ReplayReport, { counts }: Findings, strict = false): number {
  const objects = groups.length > 0 || hooks.some(({ failures }) => failures > 0);
  return judged === 0 || counts.lost > 0 || (strict && objects) ? EXIT.failed : EXIT.passed;
}

export async function replay(paths: string[], flags: ReplayFlags): Promise<number> {
  // Nearly all that is read is garbage at once, which V8 would let pile up to several times what is in use.
  setFlagsFromString('--heap-growing-percent=20');
  setFlagsFromString('--semi-space-growth-factor=1');
  const reporters = withTerminal(flags.reporter);
  if (flags.save !== undefined) assertNewScenario(flags.save, '--save');
  else if (flags.pick || flags.expect) throw new UsageError('--pick and --expect say what to save. Add --save FILE.');
  const root = projectRoot(flags.root);
  const setup = { ...projectSetup(root, flags), root, copy: true, mocks: readMocks(flags.mocks) };
  const files = findTranscripts(paths, root);
  const keepsChanges = flags.save !== undefined || reporters.some(({ name }) => name === 'json');
  const offline = !flags.allowNetwork && canCutNetwork();
  if (!flags.allowNetwork && !offline) print([[['yellow', OPEN_NETWORK]]], process.stderr);

  const runWith = (earlier?: Setup) =>
    withRunner({ ...flags, offline }, async (runner, signal) => {
      const plan = { files, setup, earlier, flags, keepsChanges };
      const { report, findings } = await runReplay(plan, runner, signal);
      if (findings.counts.steps === 0 && !signal.aborted) {
        const lack = flags.filter
          ? `No prompt or call contains "${flags.filter}".`
          : 'No prompt or tool call was found.';
        throw new UsageError([lack, ...report.unread.slice(0, 3)].join(' '));
      }
      emit(report, REPLAY_REPORTERS, reporters);
      if (flags.save !== undefined && !signal.aborted) save(flags.save, plan, report, findings);
      return exitCode(report, findings, flags.strict);
    });
  if (flags.against === undefined) return runWith();
  return withEarlierVersion(root, flags.against, (folder) => runWith(setupAt(folder, setup)));
}
