// The driver of a replay. The conversation went its own way at the time, so no verdict bears on the next step.
import type { Session } from '../session';
import { conclude } from '../steps/conclude';
import { enterFolder } from '../steps/folder';
import { StepLog } from '../steps/step-log';
import type { StepTrace } from '../trace';
import { ToolFiles } from '../world/tool-files';
import { runStep, settle } from './run-steps';

export async function replaySteps(session: Session): Promise<StepTrace[]> {
  const { job, host, permissions } = session;
  const traces: StepTrace[] = [];
  for (const [index, step] of job.steps.entries()) {
    const { mode = permissions.mode, skills } = job.replay?.steps[index] ?? {};
    const path = step.input?.file_path;
    session.permissions = { ...permissions, mode, knowsShell: true, seenFiles: typeof path === 'string' ? [path] : [] };
    session.skills = new Set(skills);
    session.unsent = [];
    // Today's files would refuse an old Edit, and an old Write could put back an earlier version of the hook itself.
    session.files = new ToolFiles({ ...host, isThrowAway: () => false });
    const log = new StepLog(session, step);
    const cwd = `${host.files.project}/${step.cwd}`;
    if (step.cwd && host.isThrowAway(`${cwd}/.keep`)) enterFolder(log, cwd);
    const trace = conclude(log, await runStep(log, step), true);
    traces.push(trace);
    host.stepDone?.();
    if (index === job.steps.length - 1) await settle(session, trace);
  }
  return traces;
}
