// The reports of `hooklab run`.
import type { Diagnosis } from '../../diagnose/types';
import type { CaseTrace } from '../../engine/trace';
import { errorSentence, verdictSentence } from '../../scenario/explain';
import type { RealStep } from '../real/run-once';
import { indented, type Line, labelled, printableJson, render } from '../text';
import type { Reporters } from '.';
import { diagnosisLines } from './diagnoses';
import { disagreementLines, unconfirmedSentences } from './real';
import { stepLines } from './step';

export interface RunReport {
  /** The simulation's. */
  trace: CaseTrace;
  warnings: string[];
  diagnoses: Diagnosis[];
  real?: RealStep[];
}

function realLines(real: RealStep): Line[] {
  const differences = disagreementLines(real);
  return [
    ...(real.trace?.steps.flatMap(stepLines) ?? []),
    ...unconfirmedSentences(real).flatMap((sentence) => labelled('', sentence, 'yellow')),
    ...(differences.length > 0
      ? [[], [['yellow', 'The simulation disagrees.']] as Line, ...indented(differences)]
      : []),
    [],
  ];
}

function terminalLines({ trace, warnings, diagnoses, real = [] }: RunReport): Line[] {
  const agrees = real.length > 0 && real.every((each) => each.trace && each.disagreements.length === 0);
  const heading: Line[] = real.length > 0 ? [[['bold', agrees ? 'The simulation agrees:' : 'In the simulation:']]] : [];
  return [
    ...real.flatMap(realLines),
    ...heading,
    ...trace.steps.flatMap((step) => (agrees ? labelled('  ', verdictSentence(step)) : stepLines(step))),
    ...(trace.error ? labelled('No verdict: ', errorSentence(trace.error), 'red') : []),
    ...warnings.flatMap((warning) => [[], ...labelled('warning  ', warning, 'yellow')]),
    ...diagnoses.flatMap((diagnosis) => [[], ...diagnosisLines(diagnosis)]),
  ];
}

export const RUN_REPORTERS: Reporters<RunReport> = {
  terminal: (report, { colour }) => render(terminalLines(report), colour),
  json({ trace, warnings, diagnoses, real }) {
    const [step] = (real ? real[0]?.trace : trace)?.steps ?? [];
    const { outcome = 'unknown', asked, halted, toolInput, result, model, user, assumed } = step ?? {};
    const verdict = trace.error ? errorSentence(trace.error) : step && verdictSentence(step);
    const runtime = real?.[0]?.runtime;
    return printableJson({
      outcome,
      verdict,
      asked,
      halted,
      toolInput,
      result,
      model,
      user,
      assumed,
      runtime,
      real,
      warnings,
      diagnoses,
      trace,
    });
  },
};
