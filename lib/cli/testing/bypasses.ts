import type { Runner } from '../../engine/host';
import { trialAsCase } from '../../scenario/bypass/as-case';
import { blockedPlaces } from '../../scenario/bypass/calls';
import { bypassMismatches } from '../../scenario/bypass/describe';
import { findBypasses } from '../../scenario/bypass/find';
import type { BypassReport } from '../../scenario/bypass/types';
import { appendCases } from '../../scenario/edit';
import { pick, SETUP_KEYS } from '../../scenario/jobs';
import { MAX_SCENARIO_BYTES } from '../../scenario/limits';
import type { CaseResult, PlannedCase, ScenarioCase, Setup } from '../../scenario/types';
import { UsageError } from '../errors';
import { readText, replaceText } from '../files';
import type { ScenarioFile } from '../scenario-files';
import type { Observer } from './observer';
import { type CaseReport, isCutShort, type Report } from './report';
import type { TestCase } from './select';

/** One for each kind that fails a written case, whose table may have many rows. */
function casesToSave({ scenario, cases }: ScenarioFile, findings: Map<PlannedCase, BypassReport[]>): ScenarioCase[] {
  const names = new Set(scenario.cases.map(({ name }) => name));
  return cases.flatMap((planned) =>
    (findings.get(planned) ?? []).flatMap((report) =>
      report.found.flatMap((bypass) => {
        const written = scenario.cases[planned.index] as ScenarioCase;
        const name = `${written.name}, reworded: ${bypass.kind}`;
        if (bypass.accepted || names.has(name)) return [];
        names.add(name);
        const setup = pick<Setup>(written, SETUP_KEYS);
        return trialAsCase({ name, setup, steps: planned.job.steps }, report, bypass, 'blocked');
      }),
    ),
  );
}

function save({ file, text }: ScenarioFile, cases: ScenarioCase[]): void {
  const edited = appendCases(text, file, cases);
  if (edited === undefined)
    throw new UsageError(`No case can be added to ${file} without changing something else in it. It is unchanged.`);
  if (readText(file, MAX_SCENARIO_BYTES) !== text)
    throw new UsageError(`${file} changed during the run, so no case was added. Run the command again.`);
  replaceText(file, edited);
}

export class BypassObserver implements Observer {
  private readonly findings = new Map<PlannedCase, BypassReport[]>();
  private readonly sources = new Set<ScenarioFile>();

  constructor(private readonly saves = false) {}

  async onCase({ source, planned }: TestCase, result: CaseResult, runner: Runner): Promise<Partial<CaseReport>> {
    const { job, acceptBypasses: accepted } = planned;
    const places = result.trace.error ? [] : blockedPlaces(planned);
    const bypasses = await findBypasses({ job, trace: result.trace, places, accepted }, runner);
    result.mismatches.push(...bypasses.flatMap(bypassMismatches));
    this.findings.set(planned, bypasses);
    this.sources.add(source);
    return { bypasses };
  }

  onEnd(report: Report): void {
    if (!this.saves || isCutShort(report)) return;
    report.savedBypasses = [...this.sources].flatMap((source) => {
      const cases = casesToSave(source, this.findings);
      if (cases.length === 0) return [];
      save(source, cases);
      return { file: source.file, cases: cases.length };
    });
  }
}
