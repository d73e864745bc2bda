import { isOn } from '../../config/values';
import { eventRow, surfaceRow } from '../../protocol/surfaces';
import { backgroundOnScreen } from '../combine/screen';
import { sessionVariable } from '../run/hook-env';
import type { Session } from '../session';
import type { Message } from '../trace';

/** Whether every subagent runs in the background, whatever its call asks for. */
export function forksSubagents(session: Session): boolean {
  if (isOn(sessionVariable(session, 'CLAUDE_CODE_DISABLE_BACKGROUND_TASKS'))) return false;
  return (
    surfaceRow(session.job.surface).forksSubagents && isOn(sessionVariable(session, 'CLAUDE_CODE_FORK_SUBAGENT') ?? 1)
  );
}

/** What the user sees of the background commands that have finished. */
export function backgroundNotices({ background, job }: Session): Message[] {
  return background.flatMap(({ answer, event, hookName }) => {
    const { screen } = eventRow(event, job.surface);
    const text = answer && screen && backgroundOnScreen(screen, { event, hookName }, answer);
    return text ? { label: 'Warning', text, hookId: answer.run.hook.id } : [];
  });
}
