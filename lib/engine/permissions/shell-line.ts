// Takes a Bash command line apart as far as the runtime's permission checks do.
import {
  type Assignment,
  type Command,
  forEachChild,
  type HereDoc,
  parse,
  type Redirect,
  type SyntaxNode,
  type Word,
} from 'unbash';
import type { Folders } from '../../protocol/placeholders';
import { isPlainText, textObstacle } from './shell-text';
import { hereText, type ShellWord, type WordContext, WordReader } from './shell-words';
import { HARMLESS_VARIABLE } from './shell-wrappers';

export type { ShellWord };

export interface ShellCommand {
  /** The variables set in front of it. */
  assignments: (ShellWord & { name: string })[];
  words: ShellWord[];
  /** As written, without its redirects. */
  text: string;
  /** Those that name a file. */
  redirects: (ShellWord & { writes: boolean })[];
  hasRedirect?: boolean;
}

export interface ShellLine {
  /** Without the space around it. */
  source: string;
  hasPipe?: boolean;
  hasSubshell?: boolean;
  hasBackground?: boolean;
  /** Every simple command, those in substitutions and bodies too. */
  commands: ShellCommand[];
  /** The parts of a line that is one pipeline, as written. */
  stages: string[];
  /** Its commands can pass for only reading or editing. A comment, a line break or a variable ends that. */
  isPlain: boolean;
  /** Why no pattern allows it, though the runtime can read it: a subshell, a variable that it fills in. */
  objection?: string;
  /** What the runtime cannot read. Then no pattern allows the line, no path rule applies and every `if` fits. */
  obstacle?: { cause: string; mild: boolean };
  /** The variables that it sets, other than by `export` or in front of a command. */
  sets: string[];
  /** Constructs whose reading was never recorded. */
  doubts: string[];
}

const UNREADABLE_NODES: Partial<Record<SyntaxNode['type'], string>> = {
  ArithmeticCommand: 'double parentheses',
  ArithmeticFor: 'a counting loop',
  ArrayValue: 'a list of values',
  BraceGroup: 'a group in braces',
  Case: 'a `case`',
  Coproc: 'a `coproc`',
  Function: 'a function',
  Redirected: 'a redirect after a group or a loop',
  Select: 'a `select`',
};

const RARE_NODE = /^(Coproc|Select|ExtendedGlob|LocaleString|FileDescriptorVariable)$/;

/** Setting one changes how the rest of the line is read. */
const SHELL_SETTING = /^(PATH|IFS|LANG|LC_\w+|CDPATH|ENV|BASH_ENV|HOME|PS4|LD_\w+|DYLD_\w+)$/;
/** After one of these, a one-line text may come from a here-document. */
const MESSAGE_FLAG = /^(-[a-z]*m|--(message|title|body|notes|description))$/;
/** In levels of the syntax tree. Deeper parts are not read, so that no command exhausts the stack. */
const MAX_DEPTH = 100;

class LineReader implements WordContext {
  readonly line: ShellLine;
  readonly variables: WordContext['variables'];
  private substitutions = 0;

  constructor(
    private readonly source: string,
    home: string,
  ) {
    this.line = { source, commands: [], stages: [], isPlain: true, sets: [], doubts: [] };
    this.variables = new Map([['HOME', home]]);
  }

  giveUp(cause: string, mild = false): void {
    if (!this.line.obstacle || (this.line.obstacle.mild && !mild)) this.line.obstacle = { cause, mild };
  }

  object(reason: string): void {
    this.line.objection ??= reason;
  }

  visit(node: SyntaxNode, depth = 0): void {
    const cause = depth > MAX_DEPTH ? 'too many levels' : UNREADABLE_NODES[node.type];
    if (cause) this.giveUp(cause);
    if (depth > MAX_DEPTH) return;
    if (node.type === 'DoubleQuoted' && node.parts.some((part) => hereText(part) !== undefined)) {
      this.checkHereText(node.text);
      return;
    }
    this.read(node);
    const first = this.line.commands.length;
    const nesting = Number(node.type === 'CommandExpansion');
    this.substitutions += nesting;
    forEachChild(node, (child) => this.visit(child, depth + 1));
    this.substitutions -= nesting;
    // To the shell `time` is a keyword; to the runtime it is a wrapper like any other.
    const timed = node.type === 'Pipeline' && node.prefixes.find(({ type }) => type === 'Time');
    const command = this.line.commands[first];
    if (timed && node.commands[0]?.type === 'Subshell') this.giveUp('`time` before parentheses');
    if (timed && command) {
      const words = this.source.slice(timed.pos, timed.end).split(/\s+/);
      command.words.unshift(...words.map((text) => ({ text, value: text })), ...command.assignments.splice(0));
      command.text = `${words.join(' ')} ${command.text}`;
    }
  }

  private read(node: SyntaxNode): void {
    if (/^(If|For|While|CommandExpansion|\w+Expansion)$/.test(node.type)) this.line.isPlain = false;
    if (node.type === 'Command') this.readCommand(node);
    if (node.type === 'HereDoc') this.readHereDoc(node);
    if (node.type === 'HereString' && node.target) this.word(node.target);
    if (node.type === 'Statement' && node.background) this.line.hasBackground = true;
    if (node.type === 'Pipeline' && node.commands.length > 1) {
      this.line.hasPipe = true;
      if (this.substitutions > 0) this.object('a nested command holds a pipe');
    }
    if (node.type === 'Subshell') {
      this.line.hasSubshell = true;
      this.object('it has a group in parentheses');
      if (node.body.commands.some(({ background }) => background)) this.giveUp('a `&` in parentheses');
    }
    if (RARE_NODE.test(node.type))
      this.line.doubts.push(`Little is recorded of \`${this.source.slice(node.pos, node.end).slice(0, 30)}\`.`);
    const body = node.type === 'Subshell' ? node.body : node.type === 'CommandExpansion' && node.script;
    if (body && body.commands.length > 1) this.giveUp('several statements in parentheses');
    if (node.type === 'TestCommand') this.readTest(node);
    if (node.type === 'For') {
      for (const word of node.wordlist ?? []) new WordReader(word, this, true).read();
      this.variables.delete(node.name.value);
      this.line.sets.push(node.name.value);
    }
  }

  private word(word: Word): ShellWord {
    return new WordReader(word, this).read();
  }

  private assignment({ name, text, value }: Assignment): ShellCommand['assignments'][number] {
    const read = value.type === 'Word' ? new WordReader(value, this, true).read() : { value: '' };
    return { ...read, name, text, value: `${name}=${read.value}` };
  }

  /** The runtime trusts a value only where no command has come before it. */
  private setVariable({ name, value, isDynamic }: ShellCommand['assignments'][number]): void {
    const text = value.slice(name.length + 1);
    const isKnown = !isDynamic && !text.startsWith('~') && this.line.commands.length === 0;
    this.variables.set(name, isKnown ? text : undefined);
  }

  private readCommand(node: Command): void {
    const assignments = node.prefix.filter((part) => part.type === 'Assignment').map((part) => this.assignment(part));
    const redirects = node.redirects.flatMap((part) => (part.type === 'Redirect' ? this.redirect(part) : []));
    if (assignments.length > 0) this.line.isPlain = false;
    if (!node.name) {
      if (assignments.length > 1) this.object('it sets several variables at once');
      for (const assignment of assignments) {
        if (SHELL_SETTING.test(assignment.name)) this.giveUp(`a new \`${assignment.name}\``);
        if (!HARMLESS_VARIABLE.test(assignment.name)) this.line.sets.push(assignment.name);
        this.setVariable(assignment);
      }
      if (redirects.length > 0 && this.substitutions > 0) this.giveUp('a `$(< file)`');
      if (redirects.length > 0) this.line.commands.push({ assignments: [], words: [], text: '', redirects });
      return;
    }
    const parts = [node.name, ...node.args];
    const words = parts.map((part) => (part.type === 'Word' ? this.word(part) : this.assignment(part)));
    const end = parts.at(-1)?.end ?? node.end;
    if (node.redirects.some(({ pos }) => pos < (node.name?.pos ?? 0)))
      this.object('a redirect comes before its program');
    else if (node.redirects.some(({ pos }) => pos < end)) this.giveUp('an argument after a redirect');
    if (assignments.some(({ name }) => name === 'IFS')) this.giveUp('a new `IFS`');
    this.readWords(words);
    const start = node.prefix.find(({ type }) => type === 'Assignment') ?? node.name;
    const isInSource = this.source.startsWith(node.name.text, node.name.pos);
    const text = isInSource
      ? this.source.slice(start.pos, end)
      : [...assignments, ...words].map((w) => w.text).join(' ');
    this.line.commands.push({ assignments, words, text, redirects, hasRedirect: node.redirects.length > 0 });
  }

  private readWords(words: (ShellWord & { name?: string })[]): void {
    const [program, ...args] = words;
    if (program?.isDynamic || program?.hasGlob) this.object('its program is known only when it runs');
    for (const [index, { name, ...word }] of args.entries()) {
      if (name) this.setVariable({ ...word, name });
      const isRead = program?.value === 'read' || (program?.value === 'printf' && words[index]?.value === '-v');
      if (isRead && /^\w+$/.test(word.value)) {
        this.variables.set(word.value, undefined);
        this.line.sets.push(word.value);
      }
      const isOneLine = word.isFilled && word.text.startsWith('"$(') && !word.value.includes('\n');
      if (isOneLine && (word.value.startsWith('-') || !MESSAGE_FLAG.test(words[index]?.value ?? ''))) {
        this.object('a here-document gives one of its arguments');
      }
    }
    if (program?.value === '[' && args.some(({ text }) => text === '-a' || text === '-o'))
      this.giveUp('`-a` or `-o` in a test');
    if (program?.value === 'local') this.giveUp('`local`');
    if (!/^(test|\[)$/.test(program?.value ?? '') && args.some(({ text }) => text === '=')) this.giveUp('a lone `=`');
    if (/^(declare|typeset)$/.test(program?.value ?? '') && args.some(({ value }) => /^-.*[aAin]/.test(value))) {
      this.giveUp('a flag of `declare`');
    }
  }

  /** To the runtime `[[ … ]]` is a program like `test`. */
  private readTest(node: SyntaxNode): void {
    const words = [{ text: '[[', value: '[[' }];
    const collect = (inner: SyntaxNode) =>
      inner.type === 'Word'
        ? words.push(inner.parts || !inner.text.endsWith('$') ? this.word(inner) : inner)
        : forEachChild(inner, (child) => void collect(child));
    collect(node);
    this.line.commands.push({ assignments: [], words, text: this.source.slice(node.pos, node.end), redirects: [] });
  }

  private redirect({ operator, target }: Redirect): ShellCommand['redirects'] {
    const word = target ? this.word(target) : { text: '', value: '' };
    const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(word.value);
    if (isDescriptor && word.value === '-') this.giveUp('a closed descriptor');
    if (operator === '<>') this.giveUp('a `<>`');
    if (word.isDynamic || /^[^"]*\$\w+\//.test(word.text)) this.giveUp('a redirect to a place that a variable names');
    return isDescriptor || word.value === '/dev/null' ? [] : [{ ...word, writes: operator !== '<' }];
  }

  private readHereDoc({ delimiter, operator }: HereDoc): void {
    if (!delimiter?.quoted) this.giveUp('a here-document without quotes around its end marker');
    else if (/^[ \t]*\S/.test(this.source.slice(delimiter.end))) this.giveUp('text after the start of a here-document');
    else if (operator === '<<-' && this.substitutions > 0) this.giveUp('an indented here-document');
  }

  private checkHereText(text: string): void {
    this.line.isPlain = false;
    const [, marker, body = ''] = /<<\s*['"]([\w-]+)['"](.*)\n\1\n/s.exec(text) ?? [];
    const looksClosed = (line: string) => marker && line.startsWith(marker) && line.includes(')');
    if (body.split('\n').some(looksClosed)) this.giveUp('a line that could end a here-document');
  }
}

export function readShellLine(written: string, folders: Folders): ShellLine {
  const source = written.trim();
  const reader = new LineReader(source, folders.home);
  const { line } = reader;
  const script = parse(source);
  reader.visit(script);
  const cause = script.errors?.length ? 'a syntax error' : textObstacle(source);
  if (cause) reader.giveUp(cause);
  if (script.errors?.length) line.doubts.push('A line with a syntax error is read as far as it goes.');
  const only = script.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (only?.type === 'Pipeline') line.stages = only.commands.map(({ pos, end }) => source.slice(pos, end));
  line.isPlain &&= !line.obstacle && !line.objection && isPlainText(written);
  return line;
}
