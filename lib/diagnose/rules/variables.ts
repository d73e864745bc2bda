// Variables and placeholders that the runtime does not fill in for a hook.
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { lineAt } from '../reading/passage';
import { jqFilter, readsStdin } from '../reading/stdin';
import { isOptional, setsVariable, type VariableRead, variablesRead } from '../reading/variables';
import type { Finding, Project, Rule, Site } from '../rule';
import { sitesSharing } from './common';
import { readStdinCure } from './input';

/** Names that people give to a part of the input, and the field that holds that part. An empty one is all of it. */
const IMAGINED: [RegExp, string][] = [
  [/^(TOOL_(INPUT_|ARGS?_)?|EDITED_|CHANGED_|MODIFIED_)?FILE(_?PATH|_?NAME)?S?$/i, 'tool_input.file_path'],
  [/^(TOOL_(INPUT_|ARGS?_)?|BASH_)?COMMAND$/i, 'tool_input.command'],
  [/^TOOL_(INPUT|ARG|PARAM)\w*$|^ARGUMENTS$/i, 'tool_input'],
  [/^(FILE|NEW)_CONTENT$/, 'tool_input.content'],
  [/^TOOL(_NAME)?$/i, 'tool_name'],
  [/^TOOL_(OUTPUT|RESULT|RESPONSE|EXIT_CODE|SUCCESS)\w*$/i, 'tool_response'],
  [/^(USER_)?PROMPT$|^USER_(MESSAGE|INPUT)$/, 'prompt'],
  [/^SESSION_ID$/, 'session_id'],
  [/^TRANSCRIPT(_PATH)?$/, 'transcript_path'],
  [/^STOP_HOOK_ACTIVE$/, 'stop_hook_active'],
  [/^NOTIFICATION(_MESSAGE)?$/, 'message'],
  [/^EVENT_(NAME|TYPE)$/, 'hook_event_name'],
  [/^(STDIN|INPUT|PAYLOAD|JSON|EVENT)(_(STDIN|INPUT|PAYLOAD|JSON|DATA))*$|^DATA$/, ''],
];
const PREFIX = /^(CLAUDE_(CODE_)?)?(HOOK_)?/;
const REAL = new Set(['CLAUDE_CODE_SESSION_ID', 'BASH_COMMAND']);

function fieldMeant(name: string): string | undefined {
  if (REAL.has(name)) return undefined;
  return IMAGINED.find(([pattern]) => pattern.test(name.replace(PREFIX, '')))?.[1];
}

/** Of one variable. More would tell nothing new, and make a long script slow. */
const MAX_READS = 10;

/** The reads of variables that neither the hook's code nor the settings give a value. */
export function unsetReads({ source }: Site, { config }: Project, isWanted: (name: string) => boolean): VariableRead[] {
  return source.passages.flatMap((passage) => {
    const reads = variablesRead(passage);
    // What a script sets does not reach the command line that starts it.
    const scope = passage.inline ? passage.code : source.fileCode;
    return [...new Set(reads.map(({ name }) => name))]
      .filter((name) => isWanted(name) && !(name in config.env) && !setsVariable(name, scope))
      .flatMap((name) => reads.filter((read) => read.name === name).slice(0, MAX_READS));
  });
}

/** `{{tool.name}}`, `${tool_input.command}` and `${file}` in a command line. */
const PLACEHOLDER = /\{\{ *(tool|file|input|command|prompt|session)[\w.]* *\}\}|\$\{(tool|input|hook)\w*\.[\w.]+\}/;

function placeholderIn({ source, hook }: Site): Finding | undefined {
  const line = source.passages.find(({ inline }) => inline);
  if (!line || /\b(node|bun)\b.* -[ep] /.test(hook.signature)) return undefined;
  const [placeholder] = PLACEHOLDER.exec(line.code) ?? [];
  if (!placeholder) return undefined;
  return {
    message: `The runtime fills in no ${code(placeholder)}, so the hook sees nothing.`,
    cure: readStdinCure(line),
  };
}

/** Whatever its name, a variable stands for the input where it is parsed as JSON and stdin is never read. */
function parsedAsInput({ source }: Site): string[] {
  const inProgram = source.code.match(
    /(?<=\b(json\.loads|JSON\.parse)\((os\.(environ\.get|environ|getenv)[[(]["']|process\.env\.))\w+/g,
  );
  const inShell = source.passages
    .flatMap(({ shell }) => shell.calls)
    .flatMap((call) => (jqFilter(call)?.includes('tool_') && call.feed?.match(/\w+/g)?.at(-1)) || []);
  const names = [...(inProgram ?? []), ...inShell];
  return names.length > 0 && /\btool_(input|name)\b/.test(source.code) && !readsStdin(source) ? names : [];
}

/** A file that the script loads may set a plain name, but none would set one of the runtime's. */
function mayBeSet({ name, passage, fromEnvironment }: VariableRead, { source }: Site): boolean {
  const isSourced = !source.complete && !fromEnvironment && !passage.inline;
  return !name.startsWith('CLAUDE_') && (isSourced || /\beval\b/.test(source.code));
}

function imagined(read: VariableRead, field: string, { source }: Site): Finding | undefined {
  const { name, passage, offset, optional } = read;
  const isPlain = !/^(CLAUDE_|TOOL_)/.test(name);
  const hasStdin = readsStdin(source) || (!source.complete && isOptional(read));
  // Beside stdin it is only a fallback, unless the script takes that field from nowhere else.
  const isTakenElsewhere =
    !source.complete ||
    /^(tool_input)?$/.test(field) ||
    new RegExp(`[."']${field.replace(/.*\./, '')}\\b`).test(source.code);
  if (hasStdin && (isTakenElsewhere || (isPlain && isOptional(read)))) return undefined;
  if (isPlain && optional && field !== '') return undefined;
  const hasDefault = optional && !lineAt(passage, offset).includes('{}');
  return {
    message: `The runtime sets no variable ${code(name)}, so it is always empty.`,
    cure: field ? `Take \`.${field}\` from the JSON on stdin.` : readStdinCure(passage),
    location: passage.locate(offset),
    severity: hasStdin || hasDefault || field === 'session_id' ? 'warning' : 'error',
  };
}

const unknownVariable: Rule = {
  id: 'unknown-variable',
  severity: 'error',
  inHook(site, project) {
    const parsed = parsedAsInput(site);
    const isCandidate = (name: string) => fieldMeant(name) !== undefined || parsed.includes(name);
    const reads = unsetReads(site, project, isCandidate).filter((read) => !mayBeSet(read, site));
    return placeholderIn(site) ?? reads.map((read) => imagined(read, fieldMeant(read.name) ?? '', site)).find(Boolean);
  },
};

const notExported: Rule = {
  id: 'variable-not-exported',
  severity: 'error',
  inHook({ source }, { config }) {
    const { code: text } = source;
    if (/\bset -\w*a|allexport/.test(text)) return undefined;
    const reads = source.passages.filter(({ language }) => language === 'shell').flatMap(variablesRead);
    const read = reads.find(({ name, fromEnvironment }) => {
      if (!fromEnvironment || name in config.env || /^(CLAUDE_|HOME$|PATH$)/.test(name)) return false;
      const assignments = text.match(new RegExp(`(?<![\\w$])${name}=`, 'g')) ?? [];
      const alone = text.match(new RegExp(`^[ \\t]*${name}=("?\\$\\(.*\\)"?|"[^"\\n]*"|\\S*)[ \\t]*$`, 'gm')) ?? [];
      const isPassed = new RegExp(
        `\\b(export|declare -x)\\b.*\\b${name}\\b|${name}=.*(\\$\\{${name}:?-|\\\\$|"\\s+\\S*(python|node))`,
        'm',
      );
      return alone.length > 0 && alone.length === assignments.length && !isPassed.test(text);
    });
    return (
      read && {
        message: `${code(read.name)} is a variable of the shell alone, so the program that looks for it in its environment finds nothing.`,
        cure: `Add ${code(`export ${read.name}`)} before starting that program.`,
        location: read.passage.locate(read.offset),
      }
    );
  },
};

const envFile: Rule = {
  id: 'env-file-not-set',
  severity: 'error',
  inHook(site, project) {
    const [read] = unsetReads(site, project, (name) => name === 'CLAUDE_ENV_FILE');
    if (!read || sitesSharing(site, project).some(({ group }) => EVENTS[group.event].envFile)) return undefined;
    const events = Object.entries(EVENTS).flatMap(([event, row]) => (row.envFile ? event : []));
    return {
      severity: isOptional(read) ? 'warning' : 'error',
      message: `Hooks on ${site.group.event} get no \`CLAUDE_ENV_FILE\`, so nothing is read from it or saved in it.`,
      cure: `Set variables on an event that has it: ${events.join(', ')}.`,
      location: read.passage.locate(read.offset),
    };
  },
};

export const VARIABLE_RULES = [unknownVariable, notExported, envFile];
