// The emulation works in UTF-8. In the C locale real programs work on bytes, which comes to the same only for ASCII.
import { refuse } from './interruptions';

type Lookup = (name: string) => string | undefined;

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** `category` is the variable for what the caller does, such as `LC_COLLATE` for sorting. */
export const localeOf = (lookUp: Lookup, category = 'LC_CTYPE'): string =>
  lookUp('LC_ALL') || lookUp(category) || lookUp('LANG') || 'C';

export const isByteLocale = (lookUp: Lookup, category?: string): boolean =>
  /^(C|POSIX)$/.test(localeOf(lookUp, category));

/** Passes on a text that reads the same in the locale as in UTF-8. */
export function sameInLocale(text: string, lookUp: Lookup): string {
  return isByteLocale(lookUp) && !isAscii(text) ? refuse('the C locale, on text that is not ASCII') : text;
}

/** Its UTF-8, as one character a byte. */
export function asByteString(text: string): string {
  if (isAscii(text)) return text;
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

/** GNU's `sort -f` and `uniq -i` fold no other letters. */
export const asciiUpperCase = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
