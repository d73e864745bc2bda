import type { RegisteredHook } from '../../config/types';
import { code } from '../words';
import type { StepLog } from './step-log';

/** Brings what hooks can read up to date, and warns where it falls short of a real session's. */
export function showWorld(log: StepLog, hooks: RegisteredHook[]): void {
  if (hooks.length === 0) return;
  const { job, host, main, subagent, files, callbacks } = log.session;
  main.transcript.save(host);
  subagent?.transcript.save(host);

  for (const { id, name } of hooks) {
    if (callbacks.has(id) && String(callbacks.get(id)).includes('transcript_path'))
      log.assume([`${code(name)} finds the transcript up to date. The runtime writes its latest lines a moment late.`]);
  }

  const readers = hooks.filter(({ handler }) => handler.type === 'command' || handler.type === 'callback');
  if (readers.length === 0) return;
  const who = readers.map(({ name }) => code(name)).join(', ');
  const top = `${host.files.project}/`;
  for (const path of job.replay ? [] : files.unwritten.keys()) {
    log.warn(
      path.startsWith(top) && !host.isThrowAway(`${top}file`)
        ? `${who} ran without the change to ${code(path.slice(top.length))}, since simulated tools never write to your project. Add \`copy: true\` to run in a throw-away copy of it.`
        : `${who} ran without the change to ${code(path)}, since simulated tools write only inside a throw-away project or home.`,
    );
  }
}
