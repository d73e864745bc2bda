// A handler's name is short, so two handlers of one event can come to have the same.
import type { HookGroup, RegisteredHook } from './types';

const DIFFERENCE_LENGTH = 24;
const STEM_LENGTH = 12;

const wordsOf = (text: string) => text.match(/[\w-]+|\s+|./g) ?? [];

/** The part of each text that lies between what all of them start with and end with. */
function differences(texts: string[]): string[] {
  const lists = texts.map(wordsOf);
  const [first = []] = lists;
  const shortest = Math.min(...lists.map(({ length }) => length));
  let [start, end] = [0, 0];
  while (start < shortest && lists.every((words) => words[start] === first[start])) start++;
  while (start + end < shortest && lists.every((words) => words.at(-1 - end) === first.at(-1 - end))) end++;
  return lists.map((words) => {
    const own = words.slice(start, words.length - end);
    const line = own.join('').replaceAll('`', '').replace(/\s+/g, ' ').trim();
    return line.length > DIFFERENCE_LENGTH ? `${line.slice(0, DIFFERENCE_LENGTH - 1)}…` : line;
  });
}

function marksFor(namesakes: RegisteredHook[]): string[] {
  const lines = namesakes.map(({ origin }) => (origin.location ? `line ${origin.location.line}` : ''));
  // What a URL's name leaves out is where its keys are.
  const hasUrl = namesakes.some(({ handler }) => handler.type === 'http');
  const texts = hasUrl ? [] : differences(namesakes.map(({ signature }) => signature));
  const distinct = [texts, lines].find((marks) => new Set(marks).size === namesakes.length);
  return distinct ?? namesakes.map((_, index) => String(index + 1));
}

/** The handlers that share their event and label with another, by both. A handler that comes twice counts once. */
function namesakesIn(groups: HookGroup[], labelOf: (hook: RegisteredHook) => string): [string, RegisteredHook[]][] {
  const sets = new Map<string, { event: string; hooks: Map<string, RegisteredHook> }>();
  for (const { event, hooks } of groups) {
    for (const hook of hooks.filter(({ handler }) => handler.type !== 'callback')) {
      const key = `${event} ${labelOf(hook)}`;
      sets.set(key, { event, hooks: (sets.get(key)?.hooks ?? new Map()).set(hook.signature, hook) });
    }
  }
  return [...sets.values()].flatMap(({ event, hooks }) => (hooks.size > 1 ? [[event, [...hooks.values()]]] : []));
}

/** Adds to such names what tells the hooks apart, as in `guard.sh (--strict)`. */
export function withDistinctNames(groups: HookGroup[]): HookGroup[] {
  const alike = new Set(namesakesIn(groups, ({ name }) => name).map(([, [hook]]) => hook?.name));
  if (alike.size === 0) return groups;
  // A name that was cut short anyway makes room for the mark, which narrow columns would hide.
  const stemOf = ({ name, signature }: RegisteredHook) =>
    alike.has(name) && !signature.includes(name) && name.length > 2 * STEM_LENGTH
      ? `${name.slice(0, STEM_LENGTH)}…`
      : name;
  const names = new Map<string, string>();
  for (const [event, namesakes] of namesakesIn(groups, stemOf)) {
    const marks = marksFor(namesakes);
    for (const [index, hook] of namesakes.entries())
      if (marks[index]) names.set(`${event} ${hook.signature}`, `${stemOf(hook)} (${marks[index]})`);
  }
  return groups.map((group) => ({
    ...group,
    hooks: group.hooks.map((hook) => {
      const name = hook.handler.type === 'callback' ? undefined : names.get(`${group.event} ${hook.signature}`);
      return name ? { ...hook, name } : hook;
    }),
  }));
}
