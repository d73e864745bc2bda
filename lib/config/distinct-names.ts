// A handler's name is short, so two handlers of one event can come to have the same.
import type { HookGroup, RegisteredHook } from './types';

const DIFFERENCE_LENGTH = 24;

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

/** Adds to such names what tells the hooks apart, as in `guard.sh (--strict)`. */
export function withDistinctNames(groups: HookGroup[]): HookGroup[] {
  const byName = new Map<string, Map<string, RegisteredHook>>();
  for (const { event, hooks } of groups) {
    for (const hook of hooks.filter(({ handler }) => handler.type !== 'callback')) {
      const label = `${event} ${hook.name}`;
      byName.set(label, (byName.get(label) ?? new Map()).set(hook.signature, hook));
    }
  }
  const marks = new Map<string, string | undefined>();
  for (const [label, namesakes] of byName) {
    if (namesakes.size < 2) continue;
    const own = marksFor([...namesakes.values()]);
    for (const [index, key] of [...namesakes.keys()].entries()) marks.set(`${label} ${key}`, own[index]);
  }
  if (marks.size === 0) return groups;
  return groups.map((group) => ({
    ...group,
    hooks: group.hooks.map((hook) => {
      const mark = marks.get(`${group.event} ${hook.name} ${hook.signature}`);
      return mark ? { ...hook, name: `${hook.name} (${mark})` } : hook;
    }),
  }));
}
