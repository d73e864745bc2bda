// Gathers what a replay finds, and holds on to no trace.
import type { TraceConfig } from '../../engine/trace-config';
import { code, excerpt } from '../../engine/words';
import { type Change, type ChangeGroup, ChangeGroups, readable, toChange } from '../../replay/changes';
import { changeBetween, changeFromPast } from '../../replay/compare';
import { type HookSummary, HookTally } from '../../replay/hook-tally';
import type { Recorded } from '../../replay/recorded';
import type { Replayed } from '../../replay/stretches';
import { withPlaceholders } from '../../scenario/suggest';

const MOST_SENTENCES = 10;

interface Counted {
  text: string;
  count: number;
}

export interface ReplayReport {
  /** The tool calls that were read, without repeats. */
  calls: number;
  prompts: number;
  repeats: number;
  transcripts: number;
  /** The prompts and calls that have a verdict. */
  judged: number;
  against?: string;
  durationMs: number;
  /** Empty unless they were asked for. `groups` counts them in any case. */
  changes: Change[];
  groups: ChangeGroup[];
  hooks: HookSummary[];
  /** Steps without a verdict, by reason. */
  notJudged: Counted[];
  /** Steps that a rule or the mode refused at the time, and that nothing stops now. */
  notCompared: number;
  /** Lines and files that could not be used. */
  unread: string[];
  warnings: string[];
  interrupted?: boolean;
}

export interface Found {
  change: Change;
  group: ChangeGroup;
  recorded: Recorded;
  /** A PermissionRequest hook had a say, so only the whole call shows it. */
  needsWholeCall: boolean;
}

export class Findings {
  readonly counts = { steps: 0, judged: 0, changes: 0, lost: 0, notCompared: 0 };
  readonly found: Found[] = [];
  readonly warnings = new Set<string>();
  readonly #groups = new ChangeGroups();
  readonly #notJudged = new Map<string, number>();
  readonly #hooks: HookTally;

  constructor(
    config: TraceConfig,
    private readonly options: { allHooks?: boolean; cutOff: string[]; keepsChanges: boolean },
  ) {
    this.#hooks = new HookTally(config.groups, options.allHooks, options.cutOff);
  }

  /** `earlier` is the same step under the other version of the hooks. */
  add({ recorded, now, run, isLost }: Replayed, earlier?: Replayed): void {
    const { counts } = this;
    counts.steps += 1;
    if (isLost || earlier?.isLost) counts.lost += 1;
    const unanswered = run ? this.#hooks.add(run.step, run.trace) : [];
    for (const text of run && this.warnings.size < MOST_SENTENCES ? (run.step.warnings ?? []) : [])
      this.warnings.add(readable(withPlaceholders(text, run?.trace.folders ?? recorded.folders)));
    const why = now.why ?? (earlier?.now.why && `in the earlier version, ${earlier.now.why}`);
    if (why) {
      this.#leaveOut(why);
      return;
    }

    counts.judged += 1;
    const difference = earlier ? changeBetween(earlier.now, now) : changeFromPast(recorded, now);
    if (!earlier && recorded.past.by === 'rules' && now.outcome === 'proceeded') counts.notCompared += 1;
    if (!difference) return;
    const offline = unanswered.map(({ name }) => `A request of ${code(name)} went unanswered, as it has no mock.`);
    const change = toChange(recorded, { ...now, assumed: [...offline, ...now.assumed] }, difference);
    const group = this.#groups.add(change, recorded);
    counts.changes += 1;
    const needsWholeCall = (run?.step.phases ?? []).some(
      (phase) => phase.kind === 'hooks' && phase.event === 'PermissionRequest' && phase.runs.length > 0,
    );
    if (this.options.keepsChanges) this.found.push({ change, group, recorded, needsWholeCall });
  }

  summary(): Pick<ReplayReport, 'judged' | 'changes' | 'groups' | 'hooks' | 'notJudged' | 'notCompared' | 'warnings'> {
    const { judged, notCompared } = this.counts;
    return {
      judged,
      changes: this.found.map(({ change }) => change),
      groups: this.#groups.sorted(),
      hooks: this.#hooks.summaries(),
      notJudged: [...this.#notJudged].map(([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count),
      notCompared,
      warnings: [...this.warnings],
    };
  }

  #leaveOut(why: string): void {
    const own = excerpt(readable(why), 300);
    const text = this.#notJudged.has(own) || this.#notJudged.size < MOST_SENTENCES ? own : 'other reasons';
    this.#notJudged.set(text, (this.#notJudged.get(text) ?? 0) + 1);
  }
}
