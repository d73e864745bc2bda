// Mistakes in how a hook's code reads its input and comes to its answer.
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { replacement } from '../quick-fix';
import type { Rule, Site } from '../rule';
import { refuses } from '../source';

const IMAGINED =
  /(?:\$\{?|env\.|env\[["']|environ(?:\.get\(|\[)["']|getenv\(["'])((?:CLAUDE_)?(?:TOOL_(?:INPUT|ARGS|NAME|OUTPUT|RESULT|RESPONSE)\w*|FILE_PATHS?|USER_PROMPT|HOOK_INPUT)|CLAUDE_(?:COMMAND|BASH_COMMAND|FILE|PROMPT|SESSION_ID))\b/g;

/** Such a name that stands anywhere without being read is one that the script sets itself. */
function isOwn(name: string, text: string): boolean {
  return new RegExp(`\\b${name}=|\\b(read|for)\\b[^\\n$]*\\b${name}\\b`).test(text);
}

const unknownVariable: Rule = {
  id: 'unknown-variable',
  severity: 'error',
  inHook({ source }, { config }) {
    const names = [...source.code.matchAll(IMAGINED)].map(([, name = '']) => name);
    const name = names.find((read) => !isOwn(read, source.fileCode) && !(read in config.env));
    if (!name) return undefined;
    return {
      message: `The runtime sets no variable ${code(name)}, so it is empty and the hook sees nothing.`,
      cure: 'Read the JSON on stdin, as in `jq -r .tool_input.file_path`.',
      location: source.find(new RegExp(name))?.location,
      // It may only be a fallback.
      severity: /\btool_(input|name)\b|\bsession_id\b/.test(source.code) ? 'warning' : 'error',
    };
  },
};

const TOOL_FIELDS = 'command|file_path|content|new_string|url|pattern';
const WRONG_FIELDS: [RegExp, string][] = [
  [
    new RegExp(
      `(?<=jq\\b[^|\\n]*['" (])\\.(input|toolInput|params|parameters|arguments|args)(?=\\.(${TOOL_FIELDS})\\b)`,
    ),
    '.tool_input',
  ],
  [/(?<=\b(input|data|event|payload))\.toolInput\b/, '.tool_input'],
  [/(?<=\b(input|data|event|payload)|jq\b[^|\n]*['" (])\.toolName\b/, '.tool_name'],
  [/(?<=jq\b[^|\n]*['" (]|\b(input|data|event|payload))\.tool_(output|result)\b/, '.tool_response'],
  [/(?<=jq\b[^|\n]*['" (]|\b(input|data|event|payload))\.user_prompt\b/, '.prompt'],
  [/\.tool_input\.filePath\b/, '.tool_input.file_path'],
];

const wrongField: Rule = {
  id: 'wrong-input-field',
  severity: 'error',
  inHook({ source }, { files }) {
    for (const [pattern, meant] of WRONG_FIELDS) {
      const found = source.find(pattern);
      // Beside the right name, the wrong one is only a fallback.
      if (!found || new RegExp(`${meant.replaceAll('.', '\\.')}\\b`).test(source.fileCode)) continue;
      const [written] = found.match;
      return {
        message: `The input has no field ${code(written)}, so the hook reads nothing and lets everything through.`,
        cure: `Write ${code(meant)}.`,
        location: found.location,
        quickFix: replacement(files, found.location, { find: written, replace: meant }),
      };
    }
    return undefined;
  },
};

/** Behind a pipe, stdin is that pipe, which can be opened. */
const STREAM_PATH = /\/dev\/std(?:out|err)\b|\/dev\/stdin\b(?<!\|.*)/;

const streamDevice: Rule = {
  id: 'stream-opened-by-path',
  severity: 'warning',
  inHook({ hook, source }) {
    const found = hook.handler.type === 'command' && source.find(STREAM_PATH);
    if (!found) return undefined;
    const [path] = found.match;
    return {
      message: `On Linux a hook's streams are sockets, so opening ${code(path)} fails with "No such device or address".`,
      cure:
        path === '/dev/stdin'
          ? 'Read stdin itself: `$(cat)`, or `readFileSync(0)`.'
          : 'Write to the stream itself, as with `>&2`.',
      location: found.location,
    };
  },
};

const canBlock = ({ group, hook }: Site) => EVENTS[group.event].block === 'blocks' && hook.onFailure !== 'block';
const exitMessage = (exitCode: number | null, { group }: Site) =>
  `Exit code ${exitCode} is a failure, not a refusal: it does not stop ${EVENTS[group.event].guards?.what}, and Claude is not told.`;
const EXIT_CURE = 'Exit with code 2 to block. To block on a crash too, set `"onFailure": "block"`.';

const exitOne: Rule = {
  id: 'exit-1',
  severity: 'error',
  quirk: 'exit-1-passes',
  inHook(site, { files }) {
    const { source, hook, group } = site;
    if (hook.handler.type !== 'command' || !canBlock(site) || !source.complete || refuses(source)) return undefined;
    const found = source.find(/\bexit([ (])1\b/);
    if (!found) return undefined;
    // In a handler of errors, 1 is the right code for a hook that guards nothing.
    if (/\b(catch|except|command -v|which)\b/.test(source.code.slice(0, found.match.index).slice(-200)))
      return undefined;
    const [written] = found.match;
    const isGuard = group.event === 'PreToolUse';
    const change = { find: written, replace: written.replace('1', '2'), title: 'Exit with code 2' };
    return {
      message: exitMessage(1, site),
      cure: EXIT_CURE,
      location: found.location,
      severity: isGuard ? 'error' : 'warning',
      quickFix: isGuard ? replacement(files, found.location, change) : undefined,
    };
  },
  inRun: (sighting) =>
    canBlock(sighting) &&
    sighting.run.reply.kind === 'exited' &&
    sighting.effects.some((effect) => effect.quirk === 'exit-1-passes') && {
      message: exitMessage(sighting.run.reply.exitCode, sighting),
      cure: EXIT_CURE,
    },
};

const isStop = ({ group }: Site) => group.event === 'Stop' || group.event === 'SubagentStop';
const STOP_CURE = "Let the agent stop when the input's `stop_hook_active` is true.";

const stopLoop: Rule = {
  id: 'stop-loop',
  severity: 'warning',
  inHook: (site) =>
    isStop(site) &&
    site.source.complete &&
    refuses(site.source) &&
    !site.source.fileCode.includes('stop_hook_active') && {
      message:
        'This hook never looks at `stop_hook_active`, so it can block stop after stop, until the runtime ends the turn.',
      cure: STOP_CURE,
    },
  inRun: (sighting) =>
    isStop(sighting) &&
    sighting.phase.input.stop_hook_active === true &&
    sighting.run.tone === 'block' &&
    !sighting.source.fileCode.includes('stop_hook_active') && {
      message: 'This hook blocked a stop that had been blocked before, so the agent may go round in circles.',
      cure: STOP_CURE,
    },
};

/** Whether `allow` is what is left once the code has not refused, and not the answer to a test of its own. */
function endsInAllow(text: string): boolean {
  const [, before = '', after = ''] = /^(.*)["']allow\\?["'](.*)$/s.exec(text) ?? [];
  const sinceRefusal = before.split(/\bexit[ (]2\b|["']deny\\?["']/);
  if (sinceRefusal.length < 2) return false;
  const isTested = /\b(if|elif|case)\b|;;|&&|\|\|/.test(
    sinceRefusal
      .at(-1)
      ?.split(/\besac\b/)
      .at(-1) ?? '',
  );
  return !isTested && !/\breturn\b|["'](deny|ask)\\?["']/.test(after);
}

const allowByDefault: Rule = {
  id: 'allow-by-default',
  severity: 'warning',
  inRun: (sighting) =>
    sighting.group.event === 'PreToolUse' &&
    sighting.run.summary === 'allow' &&
    endsInAllow(sighting.source.code) && {
      message:
        'This guard answers `allow` for all that it does not refuse, so the user is never asked about those calls.',
      cure: 'Answer nothing (`{}`, or exit 0 without output), and the usual permissions decide.',
      location: sighting.source.find(/["']allow\\?["']/)?.location,
    },
};

const SIGNAL_FINDING = {
  message: 'This `fetch` has no `signal`, so the request goes on after the hook has timed out or been cancelled.',
  cure: "Pass on the callback's own: `async (input, toolUseID, { signal }) => fetch(url, { signal })`.",
};
const FETCH = /(?<![.\w])fetch\(/;

const fetchWithoutSignal: Rule = {
  id: 'fetch-without-signal',
  severity: 'warning',
  inHook({ hook, source }) {
    const found = hook.handler.type === 'callback' && !source.fileCode.includes('signal') && source.find(FETCH);
    return found && { ...SIGNAL_FINDING, location: found.location };
  },
  inRun: (sighting) =>
    sighting.hook.handler.type === 'callback' &&
    sighting.run.activities.some((activity) => activity.withoutSignal) && {
      ...SIGNAL_FINDING,
      location: sighting.source.find(FETCH)?.location,
    },
};

const mutatedInput: Rule = {
  id: 'mutated-input',
  severity: 'warning',
  quirk: 'mutation-ignored',
  inRun: ({ run }) =>
    run.mutatedInput === true &&
    !/"updated(Input|ToolOutput|MCPToolOutput)"/.test(JSON.stringify(run.output ?? {})) && {
      message: 'The callback changed its `input` object, which is only a copy, so the change has no effect.',
      cure: 'Return the new input as `updatedInput` inside `hookSpecificOutput`.',
    },
};

const FAILURE_FINDING = {
  message: 'PostToolUse fires only after a tool has succeeded, so this hook never sees a failed call.',
  cure: 'Register it on PostToolUseFailure, whose input has `error`.',
};

const missesFailures: Rule = {
  id: 'failure-skips-post-tool-use',
  severity: 'warning',
  inHook: ({ group, source }) =>
    group.event === 'PostToolUse' && /tool_response\??\.(exit_?code|is_?error)/i.test(source.code) && FAILURE_FINDING,
  // The hook has no run to judge: what shows the mistake is a tool that failed with nobody listening.
  inSteps({ trace, sites }) {
    const hasFailed = trace.steps.some(({ phases }) => phases.some((phase) => phase.kind === 'tool' && phase.error));
    if (!hasFailed || sites.some(({ group }) => group.event === 'PostToolUseFailure')) return [];
    return sites
      .filter((site) => site.group.event === 'PostToolUse' && /fail(ed|ure)|retry/i.test(site.source.code))
      .map(({ group, hook }) => ({
        ...FAILURE_FINDING,
        groupId: group.id,
        hookId: hook.id,
        location: hook.origin.location,
      }));
  },
};

export const SCRIPT_RULES = [
  unknownVariable,
  wrongField,
  streamDevice,
  exitOne,
  stopLoop,
  allowByDefault,
  fetchWithoutSignal,
  mutatedInput,
  missesFailures,
];
