// Text that a hook gives without refusing, and that nobody reads, or not whole.
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { isObject } from '../../protocol/json';
import { exitsOf } from '../reading/exits';
import { isProse, type Print, printsBefore, printsOf, wordsOf } from '../reading/prints';
import { soundsLikeAdvice, soundsLikeComplaint, soundsLikeOwnTrouble, soundsLikeProgress } from '../reading/wording';
import type { Finding, Rule, Sighting, Site } from '../rule';
import { refuses } from '../source';
import { HOOK_JSON, quoted, streamsOf, whenCited } from './common';

/** How a hook gets a text across on its event. Where there is no way, nobody expects its output to be read. */
function wayToTell({ group: { event } }: Site): string | undefined {
  const { context, stdout, block, systemMessage } = EVENTS[event];
  if (context === 'dropped') return undefined;
  const forUser = systemMessage === 'user' ? ' For the user, print `{ "systemMessage": "…" }`.' : '';
  if (context === 'blocks')
    return `For Claude, print \`{ "decision": "block", "reason": "…" }\`, unless \`stop_hook_active\` is true.${forUser}`;
  if (stdout === 'model') return `For Claude, print it to stdout.${forUser}`;
  const byExit = block === 'feedback' ? ', or print it to stderr and exit with code 2' : '';
  return `For Claude, return it as \`additionalContext\` inside \`hookSpecificOutput\`${byExit}.${forUser}`;
}

function unread(site: Site, stream: Print['stream'], text: string): Finding {
  return {
    message: `On ${site.group.event}, ${stream} with exit code 0 reaches neither Claude nor the user, so nobody reads ${quoted(text)}.`,
    cure: wayToTell(site) ?? '',
  };
}

const OTHER_CHANNEL = /additionalContext|systemMessage|[dD]ecision|\bexit[ (]"?[$1-9a-z]|\bexitCode\b|\bset -\w*e/;

/** The messages after which the hook is sure to end with exit code 0 and no JSON. */
function messagesThatPass({ source }: Site): Print[][] {
  const [passage] = source.passages;
  if (!passage || !source.complete || (source.script && /[|>]/.test(source.passages[1]?.code ?? ''))) return [];
  const prints = printsOf(passage);
  if (!refuses(source) && !OTHER_CHANNEL.test(source.code.replace(/\bset -\w*e/, '')))
    return prints.map((print) => [print]);
  return exitsOf(passage, 0)
    .filter(({ body }) => !OTHER_CHANNEL.test(body) && !refuses({ code: body }) && !/json|jq /i.test(body))
    .map((exit) => printsBefore(exit, prints));
}

/** A line about the hook's own trouble is for its log. */
const isWarningOrAdvice = (text: string) =>
  (soundsLikeAdvice(text) || /\bwarning\b|⚠|❌/i.test(text)) && !soundsLikeOwnTrouble(text) && !/\bskipp/i.test(text);

function lostStream(id: string, stream: Print['stream'], isLost: (sighting: Sighting) => boolean): Rule {
  return {
    id,
    severity: 'warning',
    quirk: stream === 'stdout' ? 'stdout-dropped' : undefined,
    isSymptom: true,
    prefersRun: true,
    inHook(site) {
      const { group, hook } = site;
      const isRead = stream === 'stdout' && EVENTS[group.event].stdout === 'model';
      if (hook.handler.type !== 'command' || !wayToTell(site) || isRead) return undefined;
      const lost = messagesThatPass(site)
        .map((prints) => prints.filter((print) => print.stream === stream && isProse(print)))
        .find((prints) => isWarningOrAdvice(wordsOf(prints)));
      return lost?.[0] && { ...unread(site, stream, wordsOf(lost)), location: lost[0].passage.locate(lost[0].offset) };
    },
    inRun(sighting) {
      const { exitCode, [stream]: text } = streamsOf(sighting);
      if (exitCode !== 0 || !text || HOOK_JSON.test(text) || !wayToTell(sighting) || !isLost(sighting))
        return undefined;
      // A formatter's chatter is meant for nobody; the script's own words and a checker's findings are.
      const isOwnText = /\b(echo|printf|print|console\.\w+|std(out|err)\.write)\b|<</.test(sighting.source.code);
      const isMeant = soundsLikeComplaint(text) || (isOwnText && !soundsLikeProgress(text) && /\p{L} +\S/u.test(text));
      return isMeant && unread(sighting, stream, text);
    },
  };
}

const lostStdout = lostStream('output-reaches-nobody', 'stdout', ({ effects }) =>
  effects.some(({ quirk }) => quirk === 'stdout-dropped'),
);

/** Beside an answer that says something, stderr is a log, unless it holds a warning that the answer lacks. */
const lostStderr = lostStream('stderr-reaches-nobody', 'stderr', (sighting) => {
  const { effects, step, hook, run } = sighting;
  if (effects.every(({ fate }) => fate === 'none')) return true;
  const isHeard = run.tone === 'block' || [...step.model, ...step.user].some(({ hookId }) => hookId === hook.id);
  return run.output !== undefined && !isHeard && isWarningOrAdvice(streamsOf(sighting).stderr);
});

function textOf(part: string, sighting: Sighting): string {
  const { output = {} } = sighting.run;
  const specific = isObject(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  return String(output[part] ?? specific[part] ?? streamsOf(sighting).stdout);
}

const lostField: Rule = {
  id: 'text-reaches-nobody',
  severity: 'warning',
  isSymptom: true,
  inRun(sighting) {
    const { group, effects, run } = sighting;
    const { reason, decision, hookSpecificOutput } = run.output ?? {};
    if (reason && !decision && !hookSpecificOutput && run.tone !== 'block' && !run.failure && wayToTell(sighting)) {
      return {
        message: `\`reason\` counts only beside \`decision: "block"\`, so nobody reads ${quoted(String(reason))}.`,
        cure: wayToTell(sighting) ?? '',
      };
    }
    const row = EVENTS[group.event];
    const isDeaf = (part: string) =>
      (part === 'systemMessage' && row.systemMessage === 'dropped') ||
      (part === 'additionalContext' && row.context === 'dropped');
    const lost = effects.find(({ part, fate, quirk }) => fate === 'dropped' && !quirk && isDeaf(part));
    // The terminal shows a `systemMessage` on events where the SDK does not.
    if (!lost || (lost.part === 'systemMessage' && row.inTurn)) return undefined;
    return {
      message: `${group.event} passes no ${code(lost.part)} on, so nobody reads ${quoted(textOf(lost.part, sighting))}.`,
      cure: 'Give the text on an event that has a reader, such as SessionStart, UserPromptSubmit or PostToolUse.',
    };
  },
};

const cut = whenCited('text-cut-short', 'warning', ['long-text-cut'], ({ part }, sighting) => {
  const text = textOf(part, sighting);
  return {
    message: `${code(part)} has ${text.length} characters. Past 10,000 only the first 2,000 and the path of a file are passed on, so the text breaks off before ${quoted(text.slice(2000))}.`,
    cure: 'Keep it under 10,000 characters, or share it among several hooks.',
  };
});

export const LOST_TEXT_RULES = [lostStdout, lostStderr, lostField, cut];
