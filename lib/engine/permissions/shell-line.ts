// Takes a Bash command line apart as far as the runtime's permission checks do.
import { type Command, forEachChild, parse, type Redirect, type SyntaxNode, type Word, type WordPart } from 'unbash';
import type { Folders } from '../../protocol/placeholders';

export interface ShellWord {
  /** As written. */
  text: string;
  /** Without quotes, and with the variables that are known filled in. */
  value: string;
}

export interface ShellCommand {
  /** The variables set in front of it. */
  assignments: { name: string; text: string }[];
  words: ShellWord[];
}

/**
 * From the plainest to the most obscure, each with what it costs:
 * - `decorated` (a comment, a line break, an assignment, a known variable): no longer counts as only reading or editing.
 * - `nested` (a subshell, a loop, `&`): patterns no longer allow it.
 * - `unknown-arguments` (`$(date)`, `$TERM`): path rules no longer apply, and an `if` trusts only programs' names.
 * - `opaque` (a here-document, a syntax error): every `if` runs its hook.
 */
const CLARITIES = ['plain', 'decorated', 'nested', 'unknown-arguments', 'opaque'] as const;
type Clarity = (typeof CLARITIES)[number];

export interface ShellLine {
  /** Every simple command, those in substitutions and bodies too. */
  commands: ShellCommand[];
  redirects: { target: string; writes: boolean }[];
  clarity: Clarity;
}

export function isAtLeast(line: ShellLine, clarity: Clarity): boolean {
  return CLARITIES.indexOf(line.clarity) >= CLARITIES.indexOf(clarity);
}

const NODE_CLARITY: Partial<Record<SyntaxNode['type'], Clarity>> = {
  Negation: 'decorated',
  Time: 'decorated',
  HereString: 'decorated',
  ArithmeticExpansion: 'decorated',
  TestCommand: 'nested',
  CommandExpansion: 'nested',
  Subshell: 'nested',
  If: 'nested',
  For: 'nested',
  While: 'nested',
  ArithmeticCommand: 'opaque',
  ArithmeticFor: 'opaque',
  BraceExpansion: 'opaque',
  BraceGroup: 'opaque',
  Case: 'opaque',
  Coproc: 'opaque',
  Function: 'opaque',
  ParameterExpansion: 'opaque',
  ProcessSubstitution: 'opaque',
  Select: 'opaque',
};

/** In levels of the syntax tree. Deeper parts are not read, so that no command exhausts the stack. */
const MAX_DEPTH = 100;

class LineReader {
  readonly line: ShellLine = { commands: [], redirects: [], clarity: 'plain' };
  private readonly loopVariables = new Set<string>();

  constructor(private readonly variables: Map<string, string>) {}

  obscure(clarity: Clarity | undefined): void {
    if (clarity && !isAtLeast(this.line, clarity)) this.line.clarity = clarity;
  }

  visit(node: SyntaxNode, depth = 0): void {
    if (depth > MAX_DEPTH) {
      this.obscure('opaque');
      return;
    }
    this.obscure(NODE_CLARITY[node.type]);
    if (node.type === 'Command') this.readCommand(node);
    if (node.type === 'Redirect') this.readRedirect(node);
    if (node.type === 'For') this.loopVariables.add(node.name.value);
    if (node.type === 'Statement' && node.background) this.obscure('nested');
    if (node.type === 'HereDoc') this.obscure(node.delimiter?.quoted ? 'decorated' : 'opaque');
    const first = this.line.commands.length;
    forEachChild(node, (child) => this.visit(child, depth + 1));
    // To the shell `time` is a keyword; to the runtime it is a wrapper like any other.
    if (node.type === 'Pipeline' && node.prefixes.some(({ type }) => type === 'Time')) {
      this.line.commands[first]?.words.unshift({ text: 'time', value: 'time' });
    }
  }

  private readCommand({ name, args, prefix }: Command): void {
    const assignments = prefix.filter((part) => part.type === 'Assignment');
    if (!name) {
      for (const { name: variable, value } of assignments) {
        if (value.type === 'Word') this.variables.set(variable, this.wordValue(value));
      }
      return;
    }
    if (assignments.length > 0) this.obscure('decorated');
    const words = [name, ...args].map((word) => ({
      text: word.text,
      value: word.type === 'Word' ? this.wordValue(word) : word.text,
    }));
    this.line.commands.push({ assignments, words });
  }

  private readRedirect({ operator, target }: Redirect): void {
    const value = target ? this.wordValue(target) : '';
    const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(value);
    if (!isDescriptor && value !== '/dev/null') this.line.redirects.push({ target: value, writes: operator !== '<' });
  }

  private wordValue(word: Word): string {
    if (word.text.startsWith('~')) this.obscure('decorated');
    return word.parts?.map((part) => this.partValue(part, false)).join('') ?? word.value;
  }

  private partValue(part: WordPart, quoted: boolean): string {
    if (part.type === 'DoubleQuoted') {
      const [first, ...others] = part.parts;
      if (first?.type === 'CommandExpansion' && others.length === 0) this.obscure('unknown-arguments');
      return part.parts.map((inner) => this.partValue(inner, true)).join('');
    }
    if (part.type === 'CommandExpansion' && !quoted) this.obscure('unknown-arguments');
    if (part.type !== 'SimpleExpansion') return 'value' in part ? part.value : part.text;

    const name = part.text.slice(1);
    const known = this.variables.get(name);
    if (known !== undefined) this.obscure('decorated');
    else this.obscure(quoted || this.loopVariables.has(name) ? 'opaque' : 'unknown-arguments');
    return known ?? part.text;
  }
}

export function readShellLine(source: string, folders: Folders): ShellLine {
  const reader = new LineReader(new Map(Object.entries({ HOME: folders.home, PWD: folders.project })));
  const script = parse(source);
  reader.visit(script);
  if (script.errors?.length) reader.obscure('opaque');
  const unquoted = source.trim().replace(/'[^']*'|"[^"]*"/g, '');
  if (/\n|(^|\s)#/.test(unquoted)) reader.obscure('decorated');
  return reader.line;
}
