import { nearestName } from '../../config/nearest';
import type { HookGroup, ProjectFiles } from '../../config/types';
import { readMatcher } from '../../engine/select/matcher';
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { EVENT_INPUTS } from '../../protocol/inputs';
import { currentName, TOOL_NAMES } from '../../protocol/tools';
import { escapeRegExp, replacement } from '../quick-fix';
import type { Rule } from '../rule';
import { hasTool } from './common';
import { since } from './cures';

const readingOf = (group: HookGroup) => readMatcher(group.matcher, EVENTS[group.event]);

/** The exact names that a matcher lists. */
function namesIn(group: HookGroup): string[] {
  const matcher = readingOf(group);
  return matcher.reading === 'names' ? matcher.names : [];
}

/** All that an event's matcher can be tested against, where that is a fixed list. */
function knownValues({ event }: HookGroup): readonly string[] {
  const field = EVENTS[event].matcher ?? '';
  if (field === 'tool_name') return TOOL_NAMES;
  const schemas: Record<string, object | undefined> = EVENT_INPUTS[event];
  const schema = schemas[field];
  return schema && 'options' in schema ? (schema.options as string[]) : [];
}

function unknownNames(group: HookGroup): string[] {
  const known = knownValues(group);
  const isKnown = (name: string) => known.includes(currentName(name)) || name.startsWith('mcp__');
  return known.length > 0 ? namesIn(group).filter((name) => !isKnown(name)) : [];
}

function properCase(group: HookGroup, name: string): string | undefined {
  return knownValues(group).find((known) => known.toLowerCase() === name.toLowerCase());
}

/** Beside the name that it stands for, a wrong name costs nothing. */
function isLacking(group: HookGroup, meant: string | undefined): boolean {
  return meant !== undefined && !namesIn(group).map(currentName).includes(meant);
}

function rewrite({ matcher = '', origin }: HookGroup, files: ProjectFiles, mended: string) {
  const find = new RegExp(`(matcher["']?\\s*:\\s*["'\`]?)${escapeRegExp(matcher)}`);
  return replacement(files, origin.location, { find, replace: `$1${mended}`, title: `Change to ${code(mended)}` });
}

const wrongCase: Rule = {
  id: 'matcher-case',
  severity: 'error',
  inGroup(group, { files }) {
    const name = unknownNames(group).find((unknown) => isLacking(group, properCase(group, unknown)));
    if (!name) return undefined;
    const mended = group.matcher?.replace(/[\w-]+/g, (word) => properCase(group, word) ?? word) ?? '';
    return {
      message: `Matchers are case-sensitive, so ${code(name)} never matches ${code(properCase(group, name) ?? '')} and the hook does not run.`,
      cure: `Write ${code(mended)}.`,
      quickFix: rewrite(group, files, mended),
    };
  },
};

const bareServer: Rule = {
  id: 'matcher-mcp-server',
  severity: 'error',
  inGroup(group, { files }) {
    const isServer = (name: string) => /^mcp__((?!__).)+(__)?$/.test(name);
    const server = hasTool(group) && namesIn(group).find(isServer);
    if (!server) return undefined;
    const everyTool = (name: string) => `${name.replace(/__$/, '')}__.*`;
    return {
      message: `${code(server)} is compared with the tool's whole name, so it matches none of that server's tools.`,
      cure: `Write ${code(everyTool(server))}.`,
      // In a list, the dot would turn the other names into regular expressions too.
      quickFix: namesIn(group).length === 1 ? rewrite(group, files, everyTool(server)) : undefined,
    };
  },
};

/** The tool of a matcher that is written as `Tool(pattern)` and, as a regular expression, matches no tool. */
function ruleTool(group: HookGroup): string | undefined {
  const [, tool = ''] = /^(\w+)\(.+\)$/.exec(group.matcher ?? '') ?? [];
  if (!hasTool(group) || !TOOL_NAMES.includes(tool)) return undefined;
  const matcher = readingOf(group);
  return matcher.reading === 'regex' && TOOL_NAMES.some((name) => matcher.pattern.test(name)) ? undefined : tool;
}

const permissionRule: Rule = {
  id: 'matcher-permission-rule',
  severity: 'error',
  inGroup(group) {
    const tool = ruleTool(group);
    if (!tool) return undefined;
    const isCallback = group.hooks.some((hook) => hook.handler.type === 'callback');
    const filter = isCallback
      ? 'test the input in the callback'
      : `give the handler ${code(`"if": "${group.matcher}"`)} (${since('if')})`;
    return {
      message: `A matcher sees only the tool's name, so ${code(group.matcher ?? '')} never matches and the hook does not run.`,
      cure: `Match ${code(tool)}, and ${filter}.`,
    };
  },
};

const invalidRegex: Rule = {
  id: 'matcher-invalid-regex',
  severity: 'error',
  quirk: 'invalid-regex-never-matches',
  inGroup: (group) =>
    EVENTS[group.event].matcher !== undefined &&
    readingOf(group).reading === 'invalid-regex' &&
    !ruleTool(group) && {
      message: `${code(group.matcher ?? '')} is not a valid regular expression, so it never matches.`,
      cure: 'Write `.*` for any text, and escape brackets. To filter by file name, use `if` or test the input.',
    },
};

const matchesEverything: Rule = {
  id: 'matcher-matches-everything',
  severity: 'warning',
  inGroup(group) {
    const matcher = readingOf(group);
    const looksSelective = /^(?!.*\(\?!).*\w/.test(group.matcher ?? '');
    if (!hasTool(group) || matcher.reading !== 'regex' || !looksSelective) return undefined;
    return (
      TOOL_NAMES.every((tool) => matcher.pattern.test(tool)) && {
        message: `${code(group.matcher ?? '')} is a regular expression that fits the empty text, so it matches every tool.`,
        cure: 'Write `.*` where you mean any text, and remove a `|` with nothing beside it.',
      }
    );
  },
};

const matchesNoTool: Rule = {
  id: 'matcher-matches-nothing',
  severity: 'warning',
  inGroup(group) {
    const { matcher: text = '' } = group;
    const matcher = readingOf(group);
    // MCP tools can have any name, so only a near miss of a built-in tool is a sure mistake.
    if (!hasTool(group) || matcher.reading !== 'regex' || text.startsWith('.*') || ruleTool(group)) return undefined;
    const meant = nearestName(text.normalize('NFKC').replace(/\W/g, ''), TOOL_NAMES);
    if (!meant || TOOL_NAMES.some((tool) => matcher.pattern.test(tool))) return undefined;
    return {
      message: `${code(text)} is read as a regular expression, which matches no built-in tool.`,
      cure: `Write ${code(meant)}.`,
    };
  },
};

/** Tools that are gone, each with the one that does its work now. */
const RETIRED = new Map([
  ['MultiEdit', 'Edit'],
  ['NotebookRead', 'Read'],
  ['SlashCommand', 'Skill'],
  ['LS', undefined],
  ['TodoRead', undefined],
  ['BashOutput', undefined],
  ['TaskOutput', undefined],
]);

const unknownName: Rule = {
  id: 'matcher-unknown-name',
  severity: 'warning',
  inGroup(group) {
    const unknown = unknownNames(group).filter((name) => !properCase(group, name));
    const isAll = unknown.length === namesIn(group).length;
    const meantBy = (name: string) => (RETIRED.has(name) ? RETIRED.get(name) : nearestName(name, knownValues(group)));
    // A retired name serves older versions, and is a mistake only where nothing else does its job.
    const name = unknown.find((one) => isAll || !RETIRED.has(one) || isLacking(group, meantBy(one)));
    if (!name) return undefined;
    const meant = meantBy(name);
    const choices = hasTool(group)
      ? "Use tools' exact names, with `|` between them."
      : `Use ${knownValues(group).map(code).join(', ')}.`;
    const otherwise = isAll ? choices : 'Remove it, unless it is there for another program.';
    return {
      message: `${group.event} never sees ${code(name)}, so ${isAll ? 'the hook never runs' : 'that part of the matcher does nothing'}.`,
      cure: meant && isLacking(group, meant) ? `Use ${code(meant)} instead.` : otherwise,
      severity: isAll ? 'error' : 'warning',
    };
  },
};

const ignored: Rule = {
  id: 'matcher-ignored',
  severity: 'warning',
  quirk: 'matcher-ignored',
  inGroup: ({ event, matcher }) =>
    !EVENTS[event].matcher &&
    !['', '*', '.*'].includes(matcher ?? '') && {
      message: `${event} ignores matchers, so the hook runs every time, whatever ${code(matcher ?? '')} says.`,
      cure: 'Remove the matcher, and test the input inside the hook.',
    },
};

export const MATCHER_RULES = [
  wrongCase,
  bareServer,
  permissionRule,
  invalidRegex,
  matchesEverything,
  matchesNoTool,
  unknownName,
  ignored,
];
