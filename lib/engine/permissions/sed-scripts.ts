// The two forms of `sed` that the runtime trusts: printing lines by number, and one simple substitution.

const flagsOf = (args: string[]) => args.filter((argument) => /^-./.test(argument));
const operandsOf = (args: string[]) => args.filter((argument) => !/^-./.test(argument));

/** A `y` anywhere beside an `e` or `w`, as in `s/bye/hi/`, is taken for commands that run or write. */
const RISKY_TEXT = /[^ -~]|[{}!#]|\/[^/]*\s[wWeE]\s*\/|\/\s+[wWeE]|\d~\d|,\s*[+-]|\\[|%@]|y.*[wWeE]|[wWeE].*y/;

function printsLines(args: string[]): boolean {
  const flags = flagsOf(args);
  return (
    flags.every((flag) => /^(-[nErz]+|--(quiet|silent|posix|regexp-extended))$/.test(flag)) &&
    flags.some((flag) => /^(-\w*n|--quiet|--silent)/.test(flag)) &&
    (operandsOf(args)[0] ?? '').split(';').every((part) => /^\s*(\d+(,\d+)?)?p\s*$/.test(part))
  );
}

/** With `edits`, it may name files and change them in place. */
export function substitutes(args: string[], edits: boolean): boolean {
  const [script = '', ...inputs] = operandsOf(args);
  const isAllowed = edits ? /^(-[Eri]+|--(posix|regexp-extended|in-place))$/ : /^(-[Er]+|--(posix|regexp-extended))$/;
  return (
    flagsOf(args).every((flag) => isAllowed.test(flag)) &&
    (edits || inputs.length === 0) &&
    /^s\/(\\[^/]|[^/\\;])*\/(\\[^/]|[^/\\;])*\/[gpiImM]*[1-9]?[gpiImM]*$/.test(script) &&
    !RISKY_TEXT.test(script)
  );
}

export const sedOnlyReads = (args: string[]) => printsLines(args) || substitutes(args, false);
