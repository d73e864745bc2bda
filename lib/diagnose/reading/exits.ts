// Finds where code exits, and the branch that leads there. Branches are told by their indentation, in any language.
import type { Passage } from './passage';

export interface Exit {
  passage: Passage;
  exitCode: number;
  /** Such as `exit 1` or `exitCode = 1`. */
  written: string;
  offset: number;
  /** Where the statements that lead straight to it start. */
  from: number;
  /** Those statements. */
  body: string;
  /** The test that leads to them. After `else`, the `if` too. */
  condition: string;
}

const EXIT = /\b(?:exit[ (]|SystemExit\(|exitCode = )(\d)\b/g;
const RETURN = /\breturn (\d)\b/g;
const EXITS_WITH_RESULT = /\b(exit|SystemExit)\(main\(\)\)/;
const OWN_TEST = /\bif\b|&&|\|\||\b(catch|except|else)\b/;
const ENDS_BRANCH = /^\s*(fi|esac|done|\}|;;)\s*$|\b(exit|return|SystemExit)\b[ (]*\d?\)?;?\s*$|;;\s*$/;

const MAX_BRANCH_LINES = 100;

const depthOf = (line: string) => line.search(/\S/);

/** The lines above an offset, nearest first. A here-document is part of the line that opens it. */
function* linesAbove(code: string, lineStart: number): Generator<{ text: string; start: number }> {
  let start = lineStart;
  for (let count = 0; start > 0 && count < MAX_BRANCH_LINES; count++) {
    const end = start - 1;
    start = end === 0 ? 0 : code.lastIndexOf('\n', end - 1) + 1;
    const [, delimiter] = /^([A-Z_]+)$/.exec(code.slice(start, end)) ?? [];
    const opening = delimiter && code.includes('<<') ? code.lastIndexOf('<<', start) : -1;
    if (opening >= 0) start = code.lastIndexOf('\n', opening) + 1;
    const text = code.slice(start, end);
    if (text.trim()) yield { text, start };
  }
}

function branchOf(code: string, offset: number): Pick<Exit, 'from' | 'condition'> {
  let lineStart = code.lastIndexOf('\n', offset) + 1;
  for (const { text, start } of linesAbove(code, lineStart)) {
    if (!/(\\|&&|\|\|)\s*$/.test(text)) break;
    lineStart = start;
  }
  const before = code.slice(lineStart, offset);
  if (OWN_TEST.test(before)) {
    const earlier = [...before.matchAll(EXIT)].at(-1);
    const from = lineStart + (earlier ? earlier.index + earlier[0].length : 0);
    return { from, condition: code.slice(from, offset) };
  }

  const depth = depthOf(code.slice(lineStart, offset + 1));
  let from = lineStart;
  let isStraight = true;
  let header: string | undefined;
  for (const { text, start } of linesAbove(code, lineStart)) {
    if (header !== undefined) {
      if (depthOf(text) <= depthOf(header) && /\bif\b/.test(text)) return { from, condition: `${text}\n${header}` };
    } else if (depthOf(text) < depth) {
      if (!/\belse\b[\s:{]*$/.test(text)) return { from, condition: text };
      header = text;
    } else {
      isStraight &&= !ENDS_BRANCH.test(text);
      if (isStraight) from = start;
    }
  }
  return { from, condition: header ?? '' };
}

/** The text of Python's `main`, whose result is the exit code where the script says so. */
function returnsOfMain({ code }: Passage): RegExpExecArray[] {
  const main = EXITS_WITH_RESULT.test(code) ? /^def main\b.*\n(?:[ \t].*\n|\n)*/m.exec(code) : null;
  if (!main) return [];
  return [...code.matchAll(RETURN)].filter(({ index }) => index > main.index && index < main.index + main[0].length);
}

/** Whether a match ends the hook, and is not words in a message or the end of a program that the script asks. */
function endsHook({ language, shell }: Passage, { index, 0: written }: RegExpExecArray): boolean {
  const isShellExit = written.startsWith('exit ');
  if (language !== 'shell') return !isShellExit || language === 'other';
  const call = shell.calls.findLast(({ offset }) => offset <= index);
  if (!call || call.stdout === 'other') return false;
  if (call.offset === index) return true;
  // Code that is handed to another interpreter counts where that is the last thing to run.
  return call === shell.calls.at(-1) && !/^(echo|printf|trap)$/.test(call.program);
}

/** More exits than a person writes are not read, so that no script makes this slow. */
const MAX_EXITS = 200;

export function exitsOf(passage: Passage, exitCode: number): Exit[] {
  const { code } = passage;
  return [...code.matchAll(EXIT), ...returnsOfMain(passage)]
    .filter((match) => Number(match[1]) === exitCode)
    .slice(0, MAX_EXITS)
    .filter((match) => endsHook(passage, match))
    .map(({ 0: written, index: offset }) => {
      const branch = branchOf(code, offset);
      return { passage, exitCode, written, offset, ...branch, body: code.slice(branch.from, offset) };
    });
}
