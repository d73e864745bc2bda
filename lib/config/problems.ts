import type { BaseIssue } from 'valibot';
import { isObject } from '../protocol/json';
import { HOOK_EVENTS } from '../protocol/names';
import type { ConfigDocument, KeyPath } from './document';
import { nearestName } from './nearest';
import type { ConfigProblem, HookGroup, SourceLocation } from './types';

/** What one file or option contributes. */
export interface Findings {
  groups: HookGroup[];
  problems: ConfigProblem[];
}

/** Marks groups as never registered. One that is dropped already keeps its reason. */
export function dropGroups(groups: HookGroup[], dropped: NonNullable<HookGroup['dropped']>): HookGroup[] {
  return groups.map((group) => (group.dropped ? group : { ...group, dropped }));
}

export function issuePath(issue: BaseIssue<unknown>): KeyPath {
  return issue.path?.map((item) => item.key as string | number) ?? [];
}

const TYPE_WORDS: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'an object',
};

/** A clause such as "`timeout` must be a number, not "30"". */
export function describeIssue(issue: BaseIssue<unknown>): string {
  const key = issuePath(issue).join('.');
  const subject = key ? `\`${key}\`` : 'it';
  if (issue.received === 'undefined') return `${subject} is missing`;
  const expected = issue.expected?.replace(/^\((.*)\)$/, '$1').replaceAll(' | ', ' or ') ?? `a valid ${issue.type}`;
  const received = issue.received === 'Array' || issue.received === 'Object' ? TYPE_WORDS[issue.received] : undefined;
  return `${subject} must be ${TYPE_WORDS[expected] ?? expected}, not ${received ?? `\`${issue.received}\``}`;
}

export function unknownEvent(name: string, location: SourceLocation | undefined): ConfigProblem {
  const meant = nearestName(name, HOOK_EVENTS);
  return {
    code: 'unknown-event',
    loses: 'event',
    message: `There is no event \`${name}\`, so its hooks never run.`,
    fix: meant ? `Write \`${meant}\`.` : 'Use the name of an event, such as `PreToolUse`.',
    location,
    quirk: 'unknown-event-ignored',
    ...(meant && { rename: { from: name, to: meant } }),
  };
}

/** What is wrong with a document as a whole. */
export function documentProblems({
  label,
  syntaxError,
  repeatedKeys = [],
  value,
  locate,
}: ConfigDocument): ConfigProblem[] {
  const problems = repeatedKeys.map(
    ({ path, location }): ConfigProblem => ({
      code: 'repeated-key',
      loses: 'key',
      message: `\`${path.join('.')}\` is written twice. The later copy replaces this one.`,
      fix: 'Merge the two into one.',
      location,
      quirk: 'repeated-key',
    }),
  );
  if (syntaxError) {
    problems.push({
      code: 'syntax-error',
      loses: 'file',
      message: `\`${label}\` has ${syntaxError.what}, so the runtime drops all of it.`,
      fix: label.endsWith('.md')
        ? 'Correct the YAML.'
        : 'Correct it. JSON allows neither comments nor trailing commas.',
      location: syntaxError.location,
      quirk: 'strict-json',
    });
  } else if (!isObject(value) || (value.hooks != null && !isObject(value.hooks))) {
    problems.push({
      code: 'bad-setting',
      loses: 'file',
      message: `\`${label}\` and its \`hooks\` must be objects, so the runtime drops all of it.`,
      fix: 'Write `{ "hooks": { "PreToolUse": [ … ] } }`.',
      location: locate(['hooks']),
    });
  }
  return problems;
}
