// Commands with `async` or `asyncRewake`. What they print joins the step in which they finish.
import type { RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import { annotateRun } from '../read/describe';
import { readReply } from '../read/read-reply';
import type { Firing } from '../run/call';
import type { StartedHook } from '../run/start-hook';
import type { BackgroundCommand, Session } from '../session';
import type { Message } from '../trace';

/** How long the end of a job waits for them. In the CLI this is real time. */
const PATIENCE_MS = 10_000;

export function runsInBackground({ handler }: RegisteredHook): boolean {
  return handler.type === 'command' && Boolean(handler.async || handler.asyncRewake);
}

export function sendToBackground({ session, event }: Firing, started: StartedHook, hookName: string): void {
  const { run } = started;
  const command: BackgroundCommand = { ...started, hookName, event };
  run.background = { untilMs: run.deadlineMs };
  command.done = started.done.then(() => {
    const answer = readReply(run, event);
    annotateRun(answer);
    // Whatever it says, it decides nothing.
    if (!run.failure && run.reply.kind !== 'unknown') run.tone = 'neutral';
    command.answer = answer;
  });
  session.background.push(command);
}

/** The texts of the commands that have finished since the last call. */
export function collectBackground(session: Session): Message[] {
  const messages = session.background.flatMap(textsOf);
  session.background = session.background.filter(({ answer }) => !answer);
  return messages;
}

function textsOf({ answer, hookName, event }: BackgroundCommand): Message[] {
  if (!answer) return [];
  const { hook, reply } = answer.run;
  const context = (text: string) => `${hookName} hook additional context: ${text}`;
  const texts = [answer.output.systemMessage, answer.specific.additionalContext].flatMap((text) =>
    text ? context(text) : [],
  );
  if (reply.kind === 'exited' && reply.exitCode === 2) {
    const stderr = reply.stderr.trim();
    if (hook.handler.type === 'command' && hook.handler.asyncRewake) {
      texts.push(`Stop hook blocking error from command "${hookName}": ${stderr || reply.stdout.trim()}`);
    } else if (EVENTS[event].policy === 'tool-decision') {
      texts.push(
        context(
          `${hookName} hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: ${stderr}`,
        ),
      );
    }
  }
  return texts.map((text) => ({ label: 'From the background', text, hookId: hook.id }));
}

/** Gives the commands that still run a while to finish, then stops them. */
export async function endBackground({ background, host }: Session): Promise<void> {
  if (background.length === 0) return;
  await new Promise<void>((resolve) => {
    const cancel = host.clock.after(PATIENCE_MS, resolve);
    Promise.all(background.map(({ done }) => done)).finally(() => {
      cancel();
      resolve();
    });
  });
  const running = background.filter(({ answer }) => !answer);
  for (const { abort } of running) abort();
  await Promise.all(running.map(({ done }) => done));
  for (const { run } of running) {
    delete run.failure;
    Object.assign(run, { summary: 'still running at the end', tone: 'neutral' });
  }
}
