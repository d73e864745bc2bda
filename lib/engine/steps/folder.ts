import { code } from '../words';
import type { StepLog } from './step-log';

/** Moves the session to a folder. Commands start there, so one that the scenario never gave is made where that is safe. */
export function enterFolder(log: StepLog, cwd: string): void {
  const { session } = log;
  const { host } = session;
  session.permissions = { ...session.permissions, cwd };
  if (host.files.kind(cwd) === 'folder') return;
  const keep = `${cwd}/.keep`;
  if (host.isThrowAway(keep) && !session.files.liesInFile(keep)) host.writeFile(keep, '');
  else
    log.warn(
      `There is no folder ${code(cwd)}, so commands start in the project instead. Create it, or check the path.`,
    );
}
