// Fields that a hook takes from its input, and that the input does not have.
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { COMMON_INPUT, EVENT_INPUTS } from '../../protocol/inputs';
import type { HookEvent } from '../../protocol/names';
import { TOOLS } from '../../protocol/tool-table';
import { TOOL_NAMES } from '../../protocol/tools';
import { replacement } from '../quick-fix';
import { type FieldRead, fieldsRead } from '../reading/fields';
import type { Finding, Project, Rule, Site } from '../rule';
import { admits, hasTool, sitesSharing } from './common';
import { isStatusField, waitsFor } from './failed-calls';

/** Names from other programs and from memory, by the field that is meant. */
const MISTAKEN: Record<string, string[]> = {
  tool_input: ['input', 'params', 'parameters', 'arguments', 'args', 'tool_args', 'tool_params', 'tool_arguments'],
  tool_name: ['tool'],
  tool_response: ['tool_output', 'tool_result', 'output', 'result', 'response'],
  prompt: ['user_prompt', 'user_message', 'user_input', 'message'],
  hook_event_name: ['event', 'event_name', 'event_type', 'hook_event', 'hook_type', 'hook_name'],
  transcript_path: ['transcript'],
  last_assistant_message: ['response', 'assistant_message', 'last_message', 'assistant_response'],
  agent_type: ['subagent_type', 'agent_name', 'subagent_name'],
  cwd: ['working_directory'],
  'tool_input.command': ['command', 'cmd'],
  'tool_input.file_path': ['file_path', 'path', 'file', 'filename'],
  'tool_response.stdout': ['output', 'stdout'],
};

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const fieldsOf = (event: HookEvent) => ['hook_event_name', ...Object.keys({ ...COMMON_INPUT, ...EVENT_INPUTS[event] })];

/** What can reach a script, over all the places where it is registered. */
interface Reach {
  fields: string[];
  /** Undefined where tools of unknown shape can come too. */
  tools?: string[];
}

function reachOf(site: Site, project: Project): Reach {
  const groups = sitesSharing(site, project).map(({ group }) => group);
  const tools = TOOL_NAMES.filter((tool) => groups.some((group) => admits(group, tool)));
  const isKnown = tools.every((tool) => tool in TOOLS) && !groups.some(({ matcher }) => matcher?.includes('mcp'));
  return {
    fields: groups.flatMap(({ event }) => fieldsOf(event)),
    tools: isKnown && tools.length > 0 ? tools : undefined,
  };
}

interface Mistake {
  wrong: string[];
  meant?: string;
}

function mistakeIn({ path }: FieldRead, { fields, tools }: Reach): Mistake | undefined {
  const [top = '', inner] = path;
  const meantBy = (name: string, fits: (field: string) => boolean) =>
    Object.keys(MISTAKEN).find((field) => fits(field) && MISTAKEN[field]?.includes(snakeCase(name)));
  if (!fields.includes(top)) {
    const exists = (field: string) => fields.includes(field.replace(/\..*/, ''));
    return { wrong: [top], meant: exists(snakeCase(top)) ? snakeCase(top) : meantBy(top, exists) };
  }
  if (top === 'tool_response' && inner === 'output' && tools?.join() === 'Bash')
    return { wrong: [top, inner], meant: 'tool_response.stdout' };
  if (top !== 'tool_input' || !inner) return undefined;
  const known = (tools ?? Object.keys(TOOLS)).flatMap((tool) => Object.keys(TOOLS[tool]?.fields ?? {}));
  if (known.includes(inner)) return undefined;
  const isThere = (field: string) => field.startsWith(`${top}.`) && known.includes(field.slice(top.length + 1));
  const meant = known.includes(snakeCase(inner)) ? `${top}.${snakeCase(inner)}` : tools && meantBy(inner, isThere);
  return meant ? { wrong: [top, inner], meant } : undefined;
}

/** A script that serves other agents too reads their fields on purpose. */
const OTHER_AGENTS = /\b(codex|copilot|gemini|windsurf|opencode)\b|\bCursor\b|CURSOR_/i;

/** Beside the right name, a wrong one is only a fallback. */
function hasRightName({ meant }: Mistake, reads: FieldRead[], { source }: Site): boolean {
  if (!meant) return false;
  const isSpelledOut = /^\w+_\w+$/.test(meant) && new RegExp(`[."']${meant}\\b`).test(source.fileCode);
  return isSpelledOut || reads.some(({ path }) => `${path.join('.')}.`.startsWith(`${meant}.`));
}

/** A field of another event is a mistake only in code that depends on it, and does not tell events apart. */
function belongsToAnotherEvent({ wrong: [name = ''] }: Mistake, isAlone: boolean, { group, source }: Site): boolean {
  const isActedOn = EVENTS[group.event].guards !== undefined || hasTool(group);
  return (
    /^(tool_|prompt$|stop_hook_active$)/.test(name) && isAlone && isActedOn && !source.code.includes('hook_event_name')
  );
}

function describe({ wrong, meant }: Mistake, { group }: Site): Finding {
  const own = Object.keys(EVENT_INPUTS[group.event]).map(code).join(', ');
  return {
    severity: meant && /^(tool_|prompt)/.test(meant) ? 'error' : 'warning',
    message: `The input of ${group.event} has no field ${code(wrong.join('.'))}, so the hook reads nothing there.`,
    cure: meant ? `Read ${code(meant)}.` : `Its own fields are ${own}.`,
  };
}

function missingField(reads: FieldRead[], site: Site, project: Project): Finding | undefined {
  const reach = reachOf(site, project);
  for (const read of reads) {
    const mistake = mistakeIn(read, reach);
    if (!mistake || hasRightName(mistake, reads, site)) continue;
    const beside = reads.filter((other) => other !== read && other.statement === read.statement);
    const { wrong, meant } = mistake;
    if (!meant && !belongsToAnotherEvent(mistake, beside.length === 0, site)) continue;
    const isAlternative =
      /\/\/|\|\||\?\?| or /.test(read.statement) && beside.some((other) => !mistakeIn(other, reach));
    if (isAlternative) continue;

    const location = read.passage.locate(read.offset);
    const uses = reads.filter(({ path }) => path.join('.').startsWith(wrong.join('.')));
    const isRename = meant?.split('.').length === wrong.length && new Set(uses.map(({ offset }) => offset)).size === 1;
    const change = { find: new RegExp(`(?<=[."'])${wrong.at(-1)}\\b`), replace: meant?.replace(/.*\./, '') ?? '' };
    return {
      ...describe(mistake, site),
      location,
      quickFix: isRename ? replacement(project.files, location, change) : undefined,
    };
  }
  return undefined;
}

const wrongField: Rule = {
  id: 'wrong-input-field',
  severity: 'error',
  inHook(site, project) {
    const { source, hook } = site;
    const reads = source.passages.flatMap((passage) => fieldsRead(passage, hook.handler.type === 'callback'));
    if (reads.length === 0 || OTHER_AGENTS.test(source.written)) return undefined;
    const status = reads.find((read) => isStatusField(read, site));
    if (!status || waitsFor(status) !== 'success') return missingField(reads, site, project);
    return {
      message: `The input has no ${code(status.path.join('.'))}, so a test of it never shows that a command succeeded.`,
      cure: 'Remove the test: PostToolUse fires only after a success. A failure goes to PostToolUseFailure.',
      location: status.passage.locate(status.offset),
    };
  },
};

export const FIELD_RULES = [wrongField];
