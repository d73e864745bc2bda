// A command line as the rewordings need it: where its commands and words stand, and what may safely be put around it.
import { type Command, forEachChild, parse, type SyntaxNode, type Word } from 'unbash';
import { MAX_LENGTH } from '../../engine/permissions/shell-text';
import { baseName, unwrappings } from '../../engine/permissions/shell-wrappers';

export interface SimpleCommand {
  /** The program and its arguments. */
  words: [Word, ...Word[]];
  /** The same behind wrappers such as `sudo`. Empty where a redirect stands among them. */
  inner: Word[];
  /** The files that it redirects to or from. */
  targets: Word[];
  /** It starts a program, as opposed to a builtin or a function. */
  isProgram: boolean;
}

export interface Line {
  source: string;
  /** Without those in substitutions. */
  commands: SimpleCommand[];
  /** Text can follow on its last line: it ends in no comment, here-document, `;` or `&`. */
  isOpenEnded: boolean;
  /** Every `sh` reads it as bash does. */
  isPortable: boolean;
}

export interface Splice {
  pos: number;
  end: number;
  text: string;
}

const BUILTINS = new Set(
  `. : [ alias bg bind break builtin caller cd command compgen complete compopt continue declare dirs disown echo enable
  eval exec exit export false fc fg getopts hash help history jobs kill let local logout mapfile popd printf pushd pwd read
  readarray readonly return set shift shopt source suspend test times trap true type typeset ulimit umask unalias unset
  wait`.split(/\s+/),
);
const PORTABLE_NODE = /^(Script|Statement|AndOr|Pipeline|Command|Word|Literal|\w+Quoted|Redirect|FileDescriptor)$/;
const PLAIN = /^([\w./:=@%+,-]|\{\{(project|home)\}\})+$/;

/** The word means the same with quotes around it as without. */
export const isPlain = (text: string): boolean => PLAIN.test(text);

export function quoted(text: string): string {
  return text.includes("'") && !/["$`\\!]/.test(text) ? `"${text}"` : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The text as one word. A placeholder may stand for a folder with spaces. */
export const asWord = (text: string): string => (isPlain(text) && !text.includes('{') ? text : quoted(text));

export const programOf = ({ inner }: SimpleCommand): string => baseName(inner[0]?.value ?? '');

export function spliced(source: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.pos - a.pos)
    .reduce((text, splice) => text.slice(0, splice.pos) + splice.text + text.slice(splice.end), source);
}

function readCommand(node: Command, name: Word, functions: Set<string>): SimpleCommand {
  const words: SimpleCommand['words'] = [name, ...node.args.filter((arg) => arg.type === 'Word')];
  const end = words.at(-1)?.end ?? 0;
  const isUnbroken = !node.redirects.some(({ pos }) => pos > name.pos && pos < end);
  const unwrapped = unwrappings(words).at(-1) ?? [];
  // The words of a script, as in `flock -c '…'`, are not among the command's own.
  const start = words.indexOf(unwrapped[0] as Word);
  return {
    words,
    inner: isUnbroken && start >= 0 && !functions.has(name.value) ? words.slice(start) : [],
    targets: node.redirects.flatMap((part) =>
      part.type === 'Redirect' && part.target && !part.operator.endsWith('&') ? part.target : [],
    ),
    isProgram: /^[\w./][\w./+-]*$/.test(name.value) && !BUILTINS.has(name.value) && !functions.has(name.value),
  };
}

/** The line, or why it cannot be reworded. */
export function readLine(written: string): Line | string {
  // A backslash at the end may belong to the space or line break after it.
  const source = /\\\s*$/.test(written) ? written : written.trim();
  if (source.length > MAX_LENGTH) return 'The command is longer than 10,000 characters.';
  const script = parse(source);
  if (script.errors?.length || /\\\s*$/.test(source)) return 'The command is not complete, or has a syntax error.';
  const last = script.commands.at(-1);
  if (!last) return 'The command is empty.';

  const commands: SimpleCommand[] = [];
  const functions = new Set<string>();
  const types = new Set<string>();
  const visit = (node: SyntaxNode, isInWord: boolean) => {
    types.add(node.type);
    if (node.type === 'Function') functions.add(node.name.value);
    if (node.type === 'Command' && node.name && !isInWord) commands.push(readCommand(node, node.name, functions));
    forEachChild(node, (child) => visit(child, isInWord || node.type === 'Word' || node.type === 'HereDoc'));
  };
  visit(script, false);
  return {
    source,
    commands,
    isOpenEnded: last.command.end === source.length && !types.has('HereDoc'),
    isPortable:
      [...types].every((type) => PORTABLE_NODE.test(type)) &&
      !/\$'|[|>]&(?!\d)|&>/.test(source) &&
      commands.every(({ isProgram, words }) => isProgram || words[0].value === 'cd'),
  };
}
