import type { HookGroup, Origin, RegisteredHook } from '../../config/types';
import { type CaseTrace, type HookPhase, type HookRun, hookPhases } from '../../engine/trace';
import type { TraceConfig } from '../../engine/trace-config';
import { looksLikeGuard } from './guards';
import type { Observer } from './observer';
import { byPlace, type CoverageGap, type CoverageReport, type Report, type Tally } from './report';
import { filesOf, placeOnDisk, projectKey, type TestCase } from './select';

/** A matcher or a hook. */
interface Point {
  /** Worked out only for gaps, since it may have to find a line. */
  describe(): Omit<CoverageGap, 'kind'>;
  reached: boolean;
  isGuard?: boolean;
  blocked?: boolean;
  passed?: boolean;
}

/** The same hook has the same key in every case that has it. */
function keyOf({ id, origin }: HookGroup | RegisteredHook, name: string, testCase: TestCase): string {
  return [projectKey(testCase, origin.location), origin.location?.file, id, name].join('\n');
}

function newPoint({ event }: HookGroup, name: string, { location }: Origin, testCase: TestCase): Point {
  return { reached: false, describe: () => ({ event, name, location: location && placeOnDisk(location, testCase) }) };
}

function tally(points: Point[], isCovered: (point: Point) => boolean | undefined): Tally {
  return { covered: points.filter(isCovered).length, total: points.length };
}

function gapsOf(kind: CoverageGap['kind'], points: Point[]): CoverageGap[] {
  return points.map((point) => ({ kind, ...point.describe() }));
}

export class CoverageObserver implements Observer {
  private readonly matchers = new Map<string, Point>();
  private readonly hooks = new Map<string, Point>();

  constructor(private readonly threshold: number | undefined) {}

  onCase(testCase: TestCase, { trace }: { trace: CaseTrace }): undefined {
    if (trace.config) this.register(trace.config, trace, testCase);
    for (const phase of trace.steps.flatMap(hookPhases)) {
      this.markMatches(phase, testCase);
      for (const run of phase.runs) this.markRun(run, testCase);
    }
  }

  onEnd(report: Report): void {
    report.coverage = this.summarise();
  }

  private register(config: TraceConfig, trace: CaseTrace, testCase: TestCase): void {
    for (const group of config.groups.filter(({ dropped }) => !dropped)) {
      const { matcher = '' } = group;
      const groupKey = keyOf(group, matcher, testCase);
      if (matcher !== '' && matcher !== '*' && !this.matchers.has(groupKey)) {
        this.matchers.set(groupKey, newPoint(group, matcher, group.origin, testCase));
      }
      for (const hook of group.hooks) {
        const key = keyOf(hook, hook.signature, testCase);
        if (this.hooks.has(key)) continue;
        const isGuard = looksLikeGuard(hook, group, filesOf(testCase, trace));
        this.hooks.set(key, { ...newPoint(group, hook.name, hook.origin, testCase), isGuard });
      }
    }
  }

  private markMatches({ matches }: HookPhase, testCase: TestCase): void {
    for (const { group, skipped } of matches.filter(({ matched }) => matched)) {
      const point = this.matchers.get(keyOf(group, group.matcher ?? '', testCase));
      if (point) point.reached = true;
      // A duplicate runs under its twin's name, which answers for both.
      const duplicates = skipped.filter(({ cause }) => cause === 'duplicate').map(({ hookId }) => hookId);
      for (const hook of group.hooks.filter(({ id }) => duplicates.includes(id))) {
        Object.assign(this.hooks.get(keyOf(hook, hook.signature, testCase)) ?? {}, { reached: true, isGuard: false });
      }
    }
  }

  private markRun({ hook, tone, failure, forced, injected }: HookRun, testCase: TestCase): void {
    const point = this.hooks.get(keyOf(hook, hook.signature, testCase));
    if (!point || forced || injected?.fault) return;
    point.reached = true;
    if (failure) return;
    if (tone === 'block' || tone === 'ask' || tone === 'defer') point.blocked = true;
    else point.passed = true;
  }

  private summarise(): CoverageReport {
    const [matchers, hooks] = [[...this.matchers.values()], [...this.hooks.values()]];
    const guards = hooks.filter(({ isGuard, blocked }) => isGuard || blocked);
    const tallies = {
      matchers: tally(matchers, ({ reached }) => reached),
      hooks: tally(hooks, ({ reached }) => reached),
      guards: tally(guards, ({ blocked, passed }) => blocked && passed),
    };
    const sum = (key: keyof Tally) => Object.values(tallies).reduce((total, each) => total + each[key], 0);
    const gaps = [
      ...gapsOf(
        'matcher',
        matchers.filter(({ reached }) => !reached),
      ),
      ...gapsOf(
        'hook',
        hooks.filter(({ reached }) => !reached),
      ),
      ...gapsOf(
        'never-blocked',
        guards.filter(({ reached, blocked }) => reached && !blocked),
      ),
      ...gapsOf(
        'never-passed',
        guards.filter(({ reached, passed }) => reached && !passed),
      ),
    ];
    // Rounded down, so that 100 means everything. With no hook at all, nothing has been tested.
    const percent = sum('total') === 0 ? 0 : Math.floor((sum('covered') * 1000) / sum('total')) / 10;
    return { percent, threshold: this.threshold, ...tallies, gaps: gaps.sort(byPlace) };
  }
}
