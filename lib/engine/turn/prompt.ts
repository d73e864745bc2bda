import type { PromptStep } from '../job';
import type { Session } from '../session';
import type { Ending } from '../steps/conclude';
import { eventEnding } from '../steps/event-ending';
import { fire } from '../steps/fire';
import type { StepLog } from '../steps/step-log';
import { endTurn } from '../steps/stop';
import { code } from '../words';

/** The user starts a turn. What earlier turns left unsent goes with it. */
export async function runPrompt(log: StepLog, { prompt, input }: PromptStep): Promise<Ending> {
  const { session } = log;
  session.prompts += 1;
  endTurn(session.main);
  // A skill's `allowed-tools` last for the turn in which it was loaded.
  const rules = session.permissions.rules.filter(({ origin }) => origin.source !== 'skill');
  session.permissions = { ...session.permissions, rules };
  const submitted = eventEnding(log, await fire(log, 'UserPromptSubmit', { prompt, ...input }));
  const ending = submitted.outcome === 'proceeded' ? ((await expand(log, prompt)) ?? submitted) : submitted;
  if (ending.outcome !== 'proceeded') return { ...ending, endsTurn: true };
  session.main.transcript.prompt(prompt);
  log.model.unshift(...session.unsent.splice(0));
  return ending;
}

/** Where a slash command is defined, in the words of UserPromptExpansion's `command_source`. */
function commandSource({ host: { files } }: Session, name: string): string | undefined {
  const places = [`commands/${name.replaceAll(':', '/')}.md`, `skills/${name}/SKILL.md`];
  const has = (folder: string) => places.some((place) => files.kind(`${folder}/.claude/${place}`) === 'file');
  if (has(files.home)) return 'userSettings';
  return has(files.project) ? 'projectSettings' : undefined;
}

async function expand(log: StepLog, prompt: string): Promise<Ending | undefined> {
  const [, command_name, command_args] = /^\/([\w:-]+)(?:\s+|$)(.*)/s.exec(prompt) ?? [];
  if (!command_name) return undefined;
  const command_source = commandSource(log.session, command_name);
  if (command_source)
    return eventEnding(
      log,
      await fire(log, 'UserPromptExpansion', { command_name, command_args, command_source, prompt }),
    );
  log.assume([
    `${code(`/${command_name}`)} is plain text. A plugin's command, or a built-in one such as \`/compact\`, needs \`event\` steps.`,
  ]);
  return undefined;
}
