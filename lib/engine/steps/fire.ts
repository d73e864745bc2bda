import type { RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { type Combined, combine, hookNameOf } from '../combine';
import { causedBy } from '../combine/causes';
import type { Ruling } from '../combine/round';
import { shellFolders } from '../permissions/paths';
import type { Answer } from '../read/answer';
import { annotateRun } from '../read/describe';
import { readReply } from '../read/read-reply';
import type { Firing } from '../run/call';
import { injectionFor } from '../run/inject';
import { startHook } from '../run/start-hook';
import { type Selection, selectHooks } from '../select/select-hooks';
import { conversationOf } from '../session';
import { forksSubagents } from '../surface/background';
import type { Effect, HookPhase, HookRun, Message, Tone } from '../trace';
import { code, sentence } from '../words';
import { runsInBackground, sendToBackground } from './background';
import { buildPayload } from './payload';
import { showWorld } from './show-world';
import type { StepLog } from './step-log';

export interface Fired extends Ruling {
  phase: HookPhase;
  /** The texts that it sends to the model. */
  told: Message[];
  /** The answers that came after a rival's. */
  late: Answer[];
}

/** Something else that answers the same question while the hooks run. */
export interface Rival {
  name: string;
  /** Undefined until it has answered. */
  answeredAt(): number | undefined;
}

/** What bears on the event of a tool call, beyond its payload. */
interface OfCall {
  rival?: Rival;
  respelled?: boolean;
}

const TONES = { allow: 'pass', ask: 'ask', defer: 'defer', deny: 'block' } as const;

/** Fires one event: selects its hooks, runs them in parallel, combines their answers, and logs it all as a phase. */
export async function fire(log: StepLog, event: HookEvent, own: JsonObject, ofCall: OfCall = {}): Promise<Fired> {
  const { rival, respelled } = ofCall;
  const { session, step } = log;
  const { files } = session.host;
  const input = buildPayload(log, event, own);
  const selection = selectHooks(session, event, input);
  const forced = 'callSkipped' in step && step.callSkipped ? selection.uncalled : [];
  const toolUseID = typeof input.tool_use_id === 'string' ? input.tool_use_id : undefined;
  const hasHooks = selection.hooks.length + forced.length > 0;
  const json = hasHooks ? JSON.stringify(input) : '';
  const firing: Firing = { session, event, input, json, toolUseID, now: log.now };
  const hasFolder = () => typeof input.worktree_path === 'string' && files.kind(input.worktree_path) === 'folder';

  showWorld(log, [...selection.hooks, ...forced]);
  const startMs = log.now();
  const hadFolder = hasFolder();
  const { runs, answers } = hasHooks ? await runAll(log, firing, selection, forced) : { runs: [], answers: [] };
  const refusal = refuseUnsupported(event, selection);
  const folderRemoved = hadFolder && !hasFolder();
  const { surface } = session.job;
  const refused = refusal.decision === 'deny';
  const late = answers.filter(({ run }) => run.endMs >= (rival?.answeredAt() ?? Number.POSITIVE_INFINITY));
  const inTime = answers.filter((answer) => !late.includes(answer));
  const folders = Object.assign(shellFolders(session.permissions), { kind: files.kind });
  const forked = step.agent !== undefined && forksSubagents(session);
  const combined = combine(
    { event, input, files: folders, surface, forked, respelled, folderRemoved, refused },
    inTime,
  );
  if (rival) combined.ledger.discard(late, `Arrived after ${rival.name} had answered`, 'can-use-tool-races');
  log.assume(selection.assumed, combined.ruling.assumed);
  const ruling = Object.assign(refusal, combined.ruling);
  const { tone, summary, quirk } = describe(selection, runs, ruling, combined);
  const phase: HookPhase = {
    kind: 'hooks',
    label: event,
    event,
    input,
    tone,
    summary,
    startMs,
    endMs: answers.reduce((end, { run }) => Math.max(end, run.endMs), startMs),
    matches: selection.matches,
    runs,
    policy: combined.policySummary,
    effects: [...combined.ledger.effects(), ...runs.flatMap(unreadEffect)],
  };
  if (toolUseID) phase.toolUseID = toolUseID;
  if (respelled) phase.respelled = respelled;
  if (selection.subject) phase.subject = selection.subject;
  if (quirk) phase.quirk = quirk;
  if (ruling.rewrite) phase.rewrite = ruling.rewrite;
  record(log, phase, combined, answers);
  return Object.assign({ phase, told: combined.ledger.model, late }, ruling);
}

/** Runs in the order of registration, and the answers that the runtime waits for in the order in which it reads them. */
async function runAll(log: StepLog, firing: Firing, { hooks, looseFit }: Selection, forced: RegisteredHook[]) {
  const finished: HookRun[] = [];
  const waits: Promise<unknown>[] = [];
  const runs = [...hooks, ...forced].map((hook) => {
    const started = startHook(firing, hook, injectionFor(hook, log.step.inject));
    if (forced.includes(hook)) started.run.forced = true;
    if (looseFit.includes(hook)) started.run.looseFit = true;
    if (runsInBackground(hook)) sendToBackground(firing, started, hookNameOf(firing));
    else waits.push(started.done.then(() => finished.push(started.run)));
    return started.run;
  });
  await Promise.all(waits);

  const inOrder = EVENTS[firing.event].inTurn
    ? finished.sort((a, b) => a.endMs - b.endMs)
    : runs.filter((run) => finished.includes(run));
  const answers = inOrder.map((run) => readReply(run, firing.event));
  answers.forEach(annotateRun);
  return { runs, answers: answers.filter(({ run }) => !run.forced) };
}

function refuseUnsupported(event: HookEvent, { unsupported: [hook] }: Selection): Ruling {
  if (!hook || !EVENTS[event].unsupportedBlocks) return {};
  const text = `${code(hook.name)} is of type ${code(hook.handler.type)}, which does not run here and blocks instead`;
  return { decision: 'deny', cause: { text } };
}

function unreadEffect({ hook, forced }: HookRun): Effect[] {
  const hookId = hook.id;
  if (forced)
    return [
      { hookId, part: '', fate: 'none', reason: 'Called only to show its output; the runtime would not call it' },
    ];
  if (!runsInBackground(hook)) return [];
  return [
    {
      hookId,
      part: 'async',
      fate: 'none',
      reason: 'Runs in the background and decides nothing',
      quirk: 'async-decides-nothing',
    },
  ];
}

function describe(selection: Selection, runs: HookRun[], ruling: Ruling, { ledger }: Combined) {
  const [failedGuard] = ledger.failedGuards;
  const cause = (ruling.decision && ruling.cause) || ruling.halt || failedGuard || ruling.cause;
  if (cause) {
    const tone: Tone = ruling.decision ? TONES[ruling.decision] : cause === ruling.cause ? 'pass' : 'warn';
    return { tone, summary: sentence(cause.text), quirk: cause.quirk };
  }
  const count = runs.filter((run) => !run.forced).length;
  if (count > 0) return { tone: 'pass' as Tone, summary: count === 1 ? 'One hook ran.' : `${count} hooks ran.` };

  const [skip] = selection.matches.flatMap(({ skipped }) => skipped);
  const summary =
    skip?.reason ?? (selection.matches.length > 0 ? 'No hook matches' : 'No hook is registered for this event');
  return { tone: 'neutral' as Tone, summary: sentence(summary), quirk: skip?.quirk };
}

function record(log: StepLog, phase: HookPhase, { ledger, ruling }: Combined, answers: Answer[]): void {
  const { session } = log;
  log.phases.push(phase);
  log.model.push(...ledger.model);
  log.user.push(...ledger.user);
  log.needModel.push(...ledger.needModel);
  log.failedGuards.push(...ledger.failedGuards.map((failedGuard) => log.place(failedGuard)));
  for (const answer of answers) {
    const { hook, reply } = answer.run;
    if (reply.kind === 'unknown')
      log.record.unknown ??= log.place(causedBy(answer, 'cannot be run here', { detail: reply.message }));
    if (hook.once && hook.origin.source === 'skill' && !answer.failure && !answer.block) session.spent.add(hook.id);
  }
  const contexts = answers.flatMap(
    (answer) => (!ledger.isDiscarded(answer) && answer.specific.additionalContext) || [],
  );
  if (contexts.length > 0 && EVENTS[phase.event].context === 'model' && ruling.decision !== 'deny')
    conversationOf(session, phase.input.agent_id).transcript.context(phase.event, hookNameOf(phase), contexts);
  const { watchPaths } = ruling.result ?? {};
  if (Array.isArray(watchPaths)) for (const path of watchPaths) session.watchPaths.add(path);
}
