import { prepareToolInput } from '../../protocol/tools';
import type { Answer } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { ruleOnBreak } from './break-off';
import { blockCause, causedBy, guarded, quoteReason, rejectedRewrite } from './causes';
import type { Round, Ruling } from './round';

/** PermissionRequest: the first hook to decide answers in the user's place. */
export function firstDecision(round: Round): Ruling {
  const { answers, brokenOffBy, ledger } = round;
  const decides = ({ block, specific }: Answer) => block?.by === 'failure' || specific.decision !== undefined;
  const first = answers.find(decides);
  if (first) {
    const later = [...answers.slice(answers.indexOf(first) + 1), ...(brokenOffBy ? [brokenOffBy] : [])];
    ledger.discard(later, `Arrived after ${nameOf(first)} had decided`, 'first-decision-wins');
  }
  for (const answer of answers) {
    if (!answer.block || answer.block.by === 'failure' || ledger.isDiscarded(answer)) continue;
    ledger.note(answer, blockPart(answer), 'dropped', 'Only `decision.behavior` counts here', 'request-ignores-block');
    ledger.failedGuards.push(
      causedBy(answer, `gave \`${blockPart(answer)}\`, which PermissionRequest ignores`, {
        quirk: 'request-ignores-block',
      }),
    );
  }
  if (first) return decide(round, first);
  return brokenOffBy ? ruleOnBreak(round, brokenOffBy) : {};
}

function decide(round: Round, answer: Answer): Ruling {
  const { ledger, input, files, event } = round;
  const { decision } = answer.specific;
  if (answer.block?.by === 'failure' || !decision) {
    ledger.note(answer, blockPart(answer), 'decides', 'With `onFailure: "block"`, a failure denies');
    ledger.failTool(answer.block?.reason ?? '', answer);
    return { decision: 'deny', cause: blockCause(round, answer) };
  }

  ledger.note(answer, decision.behavior, 'decides', "The first decision answers in the user's place");
  if (decision.behavior === 'deny') {
    ledger.failTool(decision.message || `Permission denied by ${event} hook`, answer);
    const cause = causedBy(answer, `denied ${guarded(round)}`, { detail: quoteReason(decision.message) });
    if (decision.interrupt) ledger.note(answer, 'interrupt', 'applied', 'Ends the turn, and `query()` throws');
    return { decision: 'deny', cause, ...(decision.interrupt && { halt: causedBy(answer, 'set `interrupt`') }) };
  }

  const ruling: Ruling = {
    decision: 'allow',
    cause: causedBy(answer, `approved ${guarded(round)} in the user's place`),
  };
  if (decision.updatedPermissions?.length) {
    ledger.note(answer, 'updatedPermissions', 'applied', 'Governs later calls');
    ruling.permissionUpdates = decision.updatedPermissions;
  }
  // Unlike on PreToolUse, an empty rewrite counts as none.
  if (!decision.updatedInput || Object.keys(decision.updatedInput).length === 0) return ruling;

  const tool = String(input.tool_name);
  const prepared = prepareToolInput(tool, decision.updatedInput, files, 'hook');
  if ('error' in prepared) {
    ledger.note(answer, 'updatedInput', 'decides', 'The tool rejects this input', 'rewrite-replaces-input');
    ledger.failTool(rejectedRewrite(event, tool, prepared.error), answer);
    return {
      decision: 'deny',
      cause: causedBy(answer, `rewrote the input into one that ${tool} rejects`, { quirk: 'rewrite-replaces-input' }),
    };
  }
  ledger.note(answer, 'updatedInput', 'applied', "Replaces the tool's whole input");
  return {
    ...ruling,
    rewrite: { of: 'input', hookId: answer.run.hook.id, before: input.tool_input, after: prepared.input },
  };
}
