import type { Exit } from './exits';
import type { Passage } from './passage';

/** Words that code writes to one of the hook's own streams. */
export interface Print {
  passage: Passage;
  stream: 'stdout' | 'stderr';
  /** As written, with its variables. Empty where it is not written out. */
  text: string;
  offset: number;
}

function shellPrints(passage: Passage): Print[] {
  const { calls } = passage.shell;
  if (calls.some(({ program, stdout }) => program === 'exec' && stdout !== 'stdout')) return [];
  // A function's output goes where its callers send it.
  const programsWith = (isDirect: boolean) =>
    new Set(calls.filter(({ stdout }) => (stdout === 'stdout') === isDirect).map(({ program }) => program));
  const [direct, diverted] = [programsWith(true), programsWith(false)];
  return calls.flatMap(({ program, args, hereDocument, stdout, inFunction, offset }): Print[] => {
    if (stdout === 'other') return [];
    const words = args.filter((word) => !/^-[neE]+$/.test(word)).join(' ');
    const text = program === 'echo' || program === 'printf' ? words : program === 'cat' ? hereDocument : undefined;
    if (stdout === 'stderr') return [{ passage, stream: stdout, text: text ?? '', offset }];
    const isDirect = !inFunction || (direct.has(inFunction) && !diverted.has(inFunction));
    return text !== undefined && isDirect ? [{ passage, stream: stdout, text, offset }] : [];
  });
}

const PRINT = /(?<![.\w])(?:print|console\.(?:log|info|warn|error)|(?:sys|process)\.std(?:out|err)\.write)\(/g;
const LITERAL = /^\s*f?(["'`])((?:\\.|(?!\1).)*)\1/s;

/** A call's arguments, up to its closing bracket. */
function argumentsAt(code: string, start: number): string {
  const rest = code.slice(start, start + 2000);
  let depth = 1;
  for (const { 0: token, index } of rest.matchAll(/(["'`])(?:\\.|(?!\1).)*\1|[()]/g)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) return rest.slice(0, index);
  }
  return rest;
}

function programPrints(passage: Passage): Print[] {
  if (/\b(stdout|console\.log|print) = |redirect_stdout/.test(passage.code)) return [];
  return [...passage.code.matchAll(PRINT)].flatMap(({ 0: call, index }): Print[] => {
    const args = argumentsAt(passage.code, index + call.length);
    const isStderr = /stderr|warn|error/.test(call) || /\bfile\s*=\s*(sys\.)?stderr/.test(args);
    if (!isStderr && /\bfile\s*=/.test(args)) return [];
    return [{ passage, stream: isStderr ? 'stderr' : 'stdout', text: LITERAL.exec(args)?.[2] ?? '', offset: index }];
  });
}

export function printsOf(passage: Passage): Print[] {
  if (passage.language === 'other') return [];
  return passage.language === 'shell' ? shellPrints(passage) : programPrints(passage);
}

/** What is printed on the way straight to an exit. */
export function printsBefore({ from, offset }: Exit, prints: Print[]): Print[] {
  return prints.filter((print) => print.offset >= from && print.offset < offset);
}

/** Whether it is words for a reader, and not JSON or a variable that may hold JSON. */
export function isProse({ text }: Print): boolean {
  return (
    !/^\s*[{[]\s*(\\?["']|$)/.test(text) && /\p{L}{2}/u.test(text.replace(/\$?\{[^}]*\}|\$\(.*\)|\$\w+|%\w|\\\w/g, ''))
  );
}

export const wordsOf = (prints: Print[]) =>
  prints
    .filter(isProse)
    .map(({ text }) => text)
    .join('\n');
