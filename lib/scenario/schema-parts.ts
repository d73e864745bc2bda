// Building blocks whose messages say what to write instead.
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { nearestName } from '../config/nearest';
import { isObject, type JsonObject } from '../protocol/json';

const LONGEST_QUOTED = 60;
const MOST_CHOICES_LISTED = 8;

function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text);
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'a map';
  return typeof value === 'string' ? `the text ${quote(value)}` : String(value);
}

/** Completes a sentence that starts with the key's name. */
export function mustBe(wanted: string, hint = ''): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${wanted}, but is ${describe(input)}.${hint}`;
}

function nearest(word: string, choices: readonly string[]): string {
  const lowered = choices.map((choice) => choice.toLowerCase());
  const best = closest(word.slice(0, LONGEST_QUOTED).toLowerCase(), lowered);
  return `Did you mean "${choices[lowered.indexOf(best)]}"?`;
}

export const text = v.string((issue) => mustBe('text', issue.input === null ? '' : ' Put it in quotes.')(issue));
export const filledText = v.pipe(text, v.minLength(1, 'must not be empty.'));
export const flag = v.boolean(mustBe('true or false'));

export function wholeNumber(least: number, most: number) {
  const message = mustBe(`a whole number from ${least} to ${most}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function oneOf<const T extends readonly string[]>(choices: T) {
  const isListed = choices.length <= MOST_CHOICES_LISTED;
  const wanted = isListed ? `one of ${choices.join(', ')}` : 'a known name';
  // Among a few choices, the nearest to an unrelated word may be its opposite.
  const deservesGuess = (word: string) =>
    !isListed ||
    nearestName(word.slice(0, LONGEST_QUOTED), choices) ||
    choices.some((choice) => choice.startsWith(word));
  return v.picklist(choices, ({ input }) =>
    mustBe(wanted, typeof input === 'string' && deservesGuess(input) ? ` ${nearest(input, choices)}` : '')({ input }),
  );
}

export function listOf<T extends v.GenericSchema>(item: T) {
  return v.array(item, mustBe('a list', ' Write it as [a, b], or one "- item" a line.'));
}

/** Valibot takes an array for an object. */
export const anyMap = v.custom<JsonObject>(isObject, mustBe('a map of keys to values'));

export function mapOf<T extends v.GenericSchema>(value: T) {
  return v.pipe(anyMap, v.record(v.string(), value));
}

export function keys<const T extends v.ObjectEntries>(entries: T) {
  const message = (issue: v.StrictObjectIssue) =>
    issue.expected === 'never'
      ? `is not a known key. ${nearest(String(issue.input), Object.keys(entries))}`
      : 'is missing.';
  const object = v.strictObject(entries, message);
  return v.pipe(anyMap as v.GenericSchema<v.InferInput<typeof object>>, object);
}

/** An optional key, with the help that editors show for it. */
export function optional<T extends v.GenericSchema>(schema: T, help: string) {
  return v.optional(v.pipe(schema, v.description(help)));
}
