import type { Profiler } from 'node:inspector';
import type { FileLines } from '../report';
import { countsAt, type Mark } from './marks';

interface Form {
  marks: Mark[];
  counts: number[];
}

/** What all cases have run of one source file. */
export class SourceLines {
  /** One file may run in several forms, such as a callback module that is a script too. */
  private readonly forms = new Map<string, Form>();

  /** `inScenario` names the scenario whose `files` hold it. */
  constructor(
    private readonly file: string,
    private readonly inScenario?: string,
  ) {}

  /** `form` is the same wherever `findMarks` would give the same. Tells whether there were marks. */
  add(form: string, findMarks: () => Mark[] | undefined, functions: Profiler.FunctionCoverage[]): boolean {
    const known = this.forms.get(form);
    const marks = known?.marks ?? findMarks();
    if (!marks) return false;
    const counts = countsAt(marks, functions).map((count, at) => count + (known?.counts[at] ?? 0));
    this.forms.set(form, { marks, counts });
    return true;
  }

  /** A line is covered once all of it has run, so that `if (risky) return deny()` needs a case that is denied. */
  summary(): FileLines {
    const lines = new Map<number, { hits: number; isWhole: boolean }>();
    for (const { marks, counts } of this.forms.values()) {
      const byLine = new Map<number, number[]>();
      for (const [at, { line }] of marks.entries()) {
        if (!byLine.has(line)) byLine.set(line, []);
        byLine.get(line)?.push(counts[at] ?? 0);
      }
      for (const [line, own] of byLine) {
        const { hits = 0, isWhole = false } = lines.get(line) ?? {};
        lines.set(line, { hits: hits + own.reduce((a, b) => Math.max(a, b)), isWhole: isWhole || !own.includes(0) });
      }
    }
    const sorted = [...lines].sort(([a], [b]) => a - b);
    return {
      file: this.file,
      inScenario: this.inScenario,
      covered: sorted.filter(([, { isWhole }]) => isWhole).length,
      total: sorted.length,
      missed: sorted.flatMap(([line, { hits }]) => (hits === 0 ? line : [])),
      partial: sorted.flatMap(([line, { hits, isWhole }]) => (hits > 0 && !isWhole ? line : [])),
      hits: Object.fromEntries(sorted.map(([line, { hits }]) => [line, hits])),
    };
  }
}
