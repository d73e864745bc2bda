// Plays the model and the user for one session in the terminal interface.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CanUseTool, Options, Query } from '@anthropic-ai/claude-agent-sdk';
import { scriptedModel } from '../converse';
import type { Context, Driver } from '../driver';
import { sessionOptions } from '../options';
import { type ModelRequest, startModel } from '../servers';
import { Calls } from './calls';
import { commandLine, skipOnboarding } from './launch';
import { type Answers, Person } from './person';
import { Screen } from './screen';
import { Terminal } from './tmux';
import { Transcript } from './transcript';

/** Short of the sandbox's own limit, so that a session that is stuck can show its screen. */
const STUCK_MS = 50_000;

/** A driver's own `canUseTool` or `onElicitation` says what the person does. */
function answersOf({ job, journal, watch }: Context, driver: Driver, calls: Calls): Answers {
  const { canUseTool, onElicitation } = driver.options ?? {};
  return {
    async allows() {
      const { id = '', name = '' } = calls.waiting() ?? {};
      journal.note({ kind: 'ask', name, toolUseID: id });
      // The calls that lead up to a step are not the case's to refuse.
      if (watch?.isBetweenSteps) return true;
      if (canUseTool) return (await canUseTool(name, {}, {} as never))?.behavior === 'allow';
      return (driver.userSays ? driver.userSays(id) : job.steps[0]?.answer) !== 'deny';
    },
    async fills() {
      const reply = await onElicitation?.({} as never, {} as never);
      return reply?.action === 'accept' ? Object.values(reply.content ?? {}).join('') : undefined;
    },
  };
}

export async function converse(context: Context, own: Options, driver: Driver): Promise<void> {
  const { job, journal, root, home, project } = context;
  if (job.callbacks || job.managedSettings) throw new Error('the terminal has no `callbacks` or `managedSettings`');
  const terminal = new Terminal(root);
  const screen = new Screen(terminal, journal);
  const transcript = new Transcript(context);
  const calls = new Calls(journal, transcript);
  const person = new Person(context, screen, answersOf(context, driver, calls));

  const model = scriptedModel(context, driver);
  const env = await startModel(home, async (request: ModelRequest) => {
    // What led up to a request must be in the journal before it.
    if (request.tools?.length) await screen.settled();
    // Subagents run in the background here. Their parent's model waits for them, as it would in the foreground.
    if (request.tools?.length && !request.agentId) await screen.until(() => !transcript.awaitsSubagent());
    transcript.catchUp();
    return calls.follow(await model(request));
  });
  const options = sessionOptions(context, own, driver, { env, canUseTool: undefined as unknown as CanUseTool });
  skipOnboarding(context, env.ANTHROPIC_API_KEY);
  await terminal.start(project, { ...options.env, LANG: 'C.UTF-8' }, commandLine(context, driver, options));

  const running = { interrupt: () => terminal.press('Escape'), close: () => terminal.hangUp() } as unknown as Query;
  async function takeTurns() {
    await person.waitForPrompt();
    for (const turn of driver.turns ?? ['go']) {
      await (typeof turn === 'function' ? turn(running) : person.say(turn));
      await person.waitForPrompt();
      transcript.catchUp();
      await context.watch?.settle();
    }
    if (!screen.view.closed) await person.say('/exit');
  }
  const stuck = sleep(STUCK_MS).then(() => {
    throw new Error(`the session is stuck at this screen:\n${screen.view.lines.join('\n')}`);
  });
  await Promise.race([Promise.all([screen.watch(), person.answerDialogs(), takeTurns()]), stuck]);
}
