// What stands between starting Claude Code in a terminal and its first prompt.
import type { ConfigProblem } from '../../config/types';
import { surfaceRow } from '../../protocol/surfaces';
import { parseRule } from '../permissions/rule';
import type { Session } from '../session';
import type { StepLog } from '../steps/step-log';
import { code } from '../words';

interface Dialog {
  text: string;
  /** The answer with which the session goes on. */
  assumed: string;
}

const SETTINGS_FILE = /(^|\/)\.claude\/settings(\.local)?\.json$/;
const SKIPPED_ENTRIES = ['bad-entry', 'unknown-event'];

const TRUST: Dialog = {
  text: 'Trust this folder?',
  assumed: 'The user trusts the folder when the terminal asks. Until then there is no session, and no hook runs.',
};

function settingsDialog({ config }: Session): Dialog[] {
  const faults = [
    ...config.problems.filter((problem) => problem.loses === 'file' || SKIPPED_ENTRIES.includes(problem.code)),
    ...config.rules
      .filter(({ text }) => /[()]/.test(parseRule(text).tool))
      .map(({ text, origin }): Pick<ConfigProblem, 'loses' | 'message' | 'location'> => {
        return { loses: 'entry', message: `The rule ${code(text)} is skipped.`, location: origin.location };
      }),
  ].filter(({ location }) => SETTINGS_FILE.test(location?.file ?? ''));
  if (faults.length === 0) return [];

  const title = faults.some(({ loses }) => loses === 'file') ? 'Settings Error' : 'Settings Warning';
  const files = [...new Set(faults.map(({ location }) => code(String(location?.file))))].join(' and ');
  return [
    {
      text: [title, ...faults.map(({ message }) => message)].join('\n'),
      assumed: `The terminal stops at a “${title}” dialog about ${files}, and the user goes on without mending it.`,
    },
  ];
}

/** Says in every step what the surface leaves out and takes for granted. The first one also shows its dialogs. */
export function noteStart(log: StepLog, isFirst: boolean): void {
  const { job } = log.session;
  const { hasProgram, hasDialogs } = surfaceRow(job.surface);
  if (!hasProgram && job.callbacks) {
    log.warn('The terminal has no callbacks, `canUseTool` or SDK options, so those of this case are left out.');
  }
  if (!hasProgram && job.managedSettings) {
    log.assume(['`managedSettings` stand for a policy file, as they would in the SDK: without any hooks in them.']);
  }
  if (!hasDialogs) return;
  const dialogs = [...(job.trusted === false ? [TRUST] : []), ...settingsDialog(log.session)];
  log.assume(dialogs.map(({ assumed }) => assumed));
  if (isFirst) log.user.push(...dialogs.map(({ text }) => ({ label: 'Dialog', text })));
}
