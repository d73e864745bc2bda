import type { EventRow } from '../../protocol/events';
import { formerNames } from '../../protocol/tools';
import type { GroupMatch } from '../trace';
import { code } from '../words';

export type MatcherResult = Pick<GroupMatch, 'reading' | 'matched' | 'reason' | 'quirk'>;

export type Matcher =
  | { reading: 'all' }
  | { reading: 'names'; names: string[] }
  | { reading: 'regex'; pattern: RegExp }
  | { reading: 'invalid-regex' };

const NAMES = /^[\w|, -]+$/;
const NARROW_NAMES = /^[\w|]+$/;

export function readMatcher(matcher: string | undefined, row: EventRow): Matcher {
  if (!matcher || matcher === '*') return { reading: 'all' };
  if ((row.narrowMatcher ? NARROW_NAMES : NAMES).test(matcher)) {
    const names = matcher.split(/[|,]/).map((name) => name.trim());
    return { reading: 'names', names: names.filter(Boolean) };
  }
  try {
    return { reading: 'regex', pattern: new RegExp(matcher) };
  } catch {
    return { reading: 'invalid-regex' };
  }
}

/** `subject` is undefined where the event has nothing to test a matcher against. */
export function testMatcher(text: string | undefined, subject: string | undefined, row: EventRow): MatcherResult {
  const matcher = readMatcher(text, row);
  const { reading } = matcher;
  if (reading === 'all') return { reading, matched: true, reason: 'Matches everything' };
  if (subject === undefined) {
    return {
      reading: 'ignored',
      matched: true,
      reason: 'Ignored on this event; always runs',
      quirk: 'matcher-ignored',
    };
  }
  if (reading === 'invalid-regex') {
    const reason = 'Not a valid regular expression; never matches';
    return { reading, matched: false, reason, quirk: 'invalid-regex-never-matches' };
  }

  const fits = (name: string) => (reading === 'names' ? matcher.names.includes(name) : matcher.pattern.test(name));
  const kind =
    reading === 'regex' ? 'Regular expression' : matcher.names.length > 1 ? 'List of exact names' : 'Exact name';
  const verb = kind === 'List of exact names' ? 'holds' : 'matches';
  if (fits(subject)) return { reading, matched: true, reason: `${kind}; ${verb} ${code(subject)}` };

  const former = row.matcher === 'tool_name' ? formerNames(subject).find(fits) : undefined;
  if (former) {
    const reason = `${kind}; ${verb} ${code(former)}, a former name of ${code(subject)}`;
    return { reading, matched: true, reason, quirk: 'regex-sees-former-names' };
  }
  if (reading === 'names' && matcher.names.some((name) => name.toLowerCase() === subject.toLowerCase())) {
    return { reading, matched: false, reason: `${kind}, case-sensitive; not ${code(subject)}` };
  }
  return {
    reading,
    matched: false,
    reason: `${kind}; ${reading === 'regex' ? 'no match in' : 'not'} ${code(subject)}`,
  };
}
