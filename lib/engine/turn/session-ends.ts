// What fires before the first prompt of a session, and after its last step.
import type { ProjectFiles } from '../../config/types';
import type { JsonObject } from '../../protocol/json';
import { surfaceRow } from '../../protocol/surfaces';
import { readEnvFile } from '../steps/env-file';
import { fire } from '../steps/fire';
import type { StepLog } from '../steps/step-log';

/** The instruction files that are read at the start. Imports and files in `.claude/rules` are left out. */
function instructions({ project, home, kind }: ProjectFiles): JsonObject[] {
  const places = [
    { file_path: `${home}/.claude/CLAUDE.md`, memory_type: 'User' },
    { file_path: `${project}/CLAUDE.md`, memory_type: 'Project' },
    { file_path: `${project}/.claude/CLAUDE.md`, memory_type: 'Project' },
    { file_path: `${project}/CLAUDE.local.md`, memory_type: 'Local' },
  ];
  return places.filter(({ file_path }) => kind(file_path) === 'file');
}

/** Gives what SessionStart yields. Its texts for the model go with the first prompt that is sent. */
export async function startSession(step: StepLog): Promise<JsonObject | undefined> {
  const { session } = step;
  const log = step.part();
  const { result } = await fire(log, 'SessionStart', {});
  if (result?.initialUserMessage)
    log.assume(['`initialUserMessage` starts a turn of its own before the first prompt, which Hooklab leaves out.']);
  if (session.config.groups.some(({ event }) => event === 'InstructionsLoaded')) {
    for (const fields of instructions(session.host.files)) await fire(log, 'InstructionsLoaded', fields);
  }
  session.unsent.push(...log.model);
  const env = readEnvFile(session);
  return env ? { ...result, env } : result;
}

export async function endSession(step: StepLog): Promise<void> {
  await fire(step.part(), 'SessionEnd', { reason: surfaceRow(step.session.job.surface).exitReason });
}
