import posix from 'path-browserify';
import { type Answer, commandOf } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { plainOutput, succeeded } from '../read/plain-output';
import { code } from '../words';
import { causedBy } from './causes';
import type { Round, Ruling } from './round';

/** The runtime reads no JSON from a command or an MCP tool here, and takes other hooks' messages for paths. */
function printedBy({ run: { reply, hook }, block, specific, output }: Answer): string | undefined {
  if (reply.kind === 'exited') return reply.stdout;
  if (reply.kind !== 'responded') return specific.worktreePath ?? output.systemMessage;
  return hook.handler.type === 'mcp_tool' ? reply.body : (block?.own ?? specific.worktreePath);
}

function pathOf(answer: Answer): string | undefined {
  if (!succeeded(answer)) return undefined;
  return printedBy(answer)?.trim().split('\n').at(-1)?.trim() || undefined;
}

/** WorktreeCreate: the first path in the order of the settings wins, and no other hook can veto it. */
export function worktreePath(round: Round): Ruling {
  const { answers, files, ledger } = round;
  const givers = answers.filter(pathOf);
  const [giver] = givers;
  const given = giver && pathOf(giver);
  if (!giver || !given) return answers.length > 0 ? withoutPath(round) : {};

  const partOf = (answer: Answer) => (answer.text ? 'stdout' : 'worktreePath');
  const path = posix.resolve(files.project, given);
  const hasDots = posix.isAbsolute(given) && given.split('/').some((name) => name === '..' || name === '.');
  const problem = hasDots
    ? 'holds a `.` or `..`'
    : files.kind(path) === 'folder'
      ? undefined
      : 'is no folder that exists';
  ledger.note(
    giver,
    partOf(giver),
    'decides',
    problem ? `The path ${problem}` : 'The first path in the order of the settings wins',
  );
  for (const answer of givers) ledger.note(answer, partOf(answer), 'overruled', `${nameOf(giver)} comes first`);
  if (problem) {
    ledger.failTool(hasDots ? 'The worktree path must be in normal form' : `Path "${path}" does not exist`, giver);
    return { decision: 'deny', cause: causedBy(giver, `gave the path ${code(given)}, which ${problem}`) };
  }
  ledger.tell('model', 'Tool result', `Created worktree at “${path}”.`, giver);
  return { cause: causedBy(giver, `gave the path ${code(path)}`), result: { worktreePath: path } };
}

function withoutPath({ answers, ledger }: Round): Ruling {
  const failed = answers.filter((answer) => !succeeded(answer));
  const complaints = failed.map((answer) => `${commandOf(answer.run)}: ${plainOutput(answer).text || 'no output'}`);
  const complaint = complaints.join('; ') || 'hook succeeded but returned no worktree path';
  ledger.failTool(`WorktreeCreate hook failed: ${complaint}`);
  for (const answer of answers) {
    ledger.note(
      answer,
      answer.failure || answer.block ? blockPart(answer) : 'no path',
      'decides',
      'No hook gave a path',
      'worktree-needs-path',
    );
  }
  return {
    decision: 'deny',
    cause: { text: 'no hook gave a path', hookId: answers[0]?.run.hook.id, quirk: 'worktree-needs-path' },
  };
}

/** WorktreeRemove: the hooks do the removing, so any failure keeps the worktree, unless its folder is gone. */
export function worktreeRemoval({ answers, folderRemoved, ledger }: Round): Ruling {
  const failed = answers.filter((answer) => !succeeded(answer));
  const [first] = failed;
  if (!first || folderRemoved) return {};
  for (const answer of failed)
    ledger.note(answer, blockPart(answer), 'decides', 'Any failure keeps the worktree', 'any-failure-keeps-worktree');
  ledger.tell(
    'model',
    'Tool result',
    "Exited worktree but could not remove it. The WorktreeRemove hook didn't succeed.",
  );
  return {
    decision: 'deny',
    cause: causedBy(first, first.failure?.clause ?? 'did not exit with code 0', {
      quirk: 'any-failure-keeps-worktree',
    }),
  };
}
