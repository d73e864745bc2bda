// One step's trace as text, for `hooklab run`.
import type {
  BatchedCall,
  CallbackPhase,
  HookPhase,
  HookRun,
  Message,
  Phase,
  StepTrace,
  Tone,
} from '../../engine/trace';
import { show } from '../../scenario/compare';
import { notStarted } from '../../scenario/explain';
import { loggedBy } from '../testing/case-report';
import { duration, indented, type Line, labelled, type Piece, place, type Style } from '../text';

const TONES: Record<Tone, [Style, string]> = {
  pass: ['green', '✓'],
  block: ['red', '✗'],
  ask: ['yellow', '?'],
  defer: ['yellow', '»'],
  warn: ['yellow', '!'],
  neutral: ['dim', '•'],
  skipped: ['dim', '-'],
};

function mark(tone: Tone): Piece {
  const [style, sign] = TONES[tone];
  return [style, `${sign} `];
}

function runLines(run: HookRun, { effects }: HookPhase): Line[] {
  const { hook, tone, summary, failure } = run;
  const lost = effects.filter(({ hookId, fate }) => hookId === hook.id && (fate === 'dropped' || fate === 'overruled'));
  const logs = loggedBy(run);
  return [
    [
      mark(tone),
      ['bold', hook.name],
      `: ${summary}`,
      ['dim', `  ${duration(run.endMs - run.startMs)}  `],
      ['cyan', place(hook.origin.location)],
    ],
    ...indented([
      ...(failure ? labelled('failed  ', failure.message) : []),
      ...lost.flatMap(({ part, fate, reason }) => labelled(`${fate}  `, `${part}: ${reason}`)),
      ...(logs.length > 0 ? labelled('logged  ', logs.join('\n')) : []),
    ]),
  ];
}

function notStartedLines(phase: HookPhase): Line[] {
  return notStarted(phase).map(({ hook, reason }) => [
    mark('skipped'),
    hook.name,
    ['dim', `: not started. ${reason}  `],
    ['cyan', place(hook.origin.location)],
  ]);
}

function rewriteLines(rewrite: { before: unknown; after: unknown } | undefined): Line[] {
  return rewrite ? [...labelled('before  ', show(rewrite.before)), ...labelled('after   ', show(rewrite.after))] : [];
}

function callbackLines({ logs, rewrite }: CallbackPhase): Line[] {
  const logged = logs.map(({ text }) => text).join('\n');
  return [...(logged ? labelled('logged  ', logged) : []), ...rewriteLines(rewrite)];
}

function callLine({ tool, verdict }: BatchedCall, index: number): Line {
  return ['  ', mark(verdict.tone), ['dim', `call ${index + 1}  `], `${tool}  ${verdict.word}: ${verdict.cause}`];
}

export const REAL_HINT = 'No recording shows this. `--real` asks Claude Code itself.';

function phaseLines(phase: Phase): Line[] {
  const heading: Line = [
    mark(phase.tone),
    ['dim', phase.call === undefined ? '' : `call ${phase.call + 1}  `],
    [phase.kind === 'unreached' ? 'dim' : 'bold', phase.label],
    ['dim', `  ${phase.summary}`],
  ];
  if (phase.kind === 'callback')
    return [[...heading, '  ', ['cyan', place(phase.location)]], ...indented(callbackLines(phase))];
  if (phase.kind !== 'hooks') return [heading];
  const details = [
    ...phase.runs.flatMap((run) => runLines(run, phase)),
    ...notStartedLines(phase),
    ...rewriteLines(phase.rewrite),
  ];
  return [heading, ...indented(details)];
}

function messageLines(title: string, messages: Message[]): Line[] {
  if (messages.length === 0)
    return [
      [
        ['bold', title],
        ['dim', ' nothing'],
      ],
    ];
  return [[['bold', title]], ...indented(messages.flatMap(({ label, text }) => labelled(`${label}: `, text)))];
}

export function stepLines({ verdict, phases, model, user, result, batch = [], assumed = [] }: StepTrace): Line[] {
  return [
    [mark(verdict.tone), ['bold', `${verdict.word}: `], verdict.cause],
    ...(verdict.detail ? labelled('  ', verdict.detail) : []),
    ...batch.map(callLine),
    ...assumed.flatMap((sentence) => labelled('  assumed  ', sentence, 'yellow')),
    ...(assumed.length > 0 ? [[['dim', `  ${REAL_HINT}`]] as Line] : []),
    [],
    ...phases.flatMap(phaseLines),
    [],
    ...(result ? labelled('Result  ', show(result)) : []),
    ...messageLines('Claude sees', model),
    ...messageLines('The user sees', user),
  ];
}
