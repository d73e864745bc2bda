// The value of a shell word, as far as the runtime knows it before the command runs.
import type { DoubleQuotedPart, Word, WordPart } from 'unbash';
import { AWK_ESCAPE, MAX_LENGTH } from './shell-text';

export interface ShellWord {
  /** As written. */
  text: string;
  /** Without quotes, and with the variables that are known filled in. */
  value: string;
  /** Part of it is known only when the command runs. */
  isDynamic?: boolean;
  /** It holds a `*`, `?` or `[` outside quotes. */
  hasGlob?: boolean;
  /** A variable or a here-document was filled in. */
  isFilled?: boolean;
}

/** What a word can do to the line that it is in. */
export interface WordContext {
  /** A variable that the line has set, but to no known text, has no value. */
  variables: Map<string, string | undefined>;
  /** The runtime gives up on the line. After a `mild` cause, `if` still trusts the name of a lone program. */
  giveUp(cause: string, mild?: boolean): void;
  /** The runtime reads on, but lets no pattern allow the line. */
  object(reason: string): void;
}

/** These may stand inside a longer quoted text. */
const SHELL_VARIABLE =
  /^([?$#!-]|PWD|OLDPWD|USER|LOGNAME|SHELL|PATH|HOSTNAME|E?UID|PPID|RANDOM|SECONDS|LINENO|TMPDIR|BASH_VERSION|BASHPID|SHLVL|HISTFILE|IFS)$/;

const UNREADABLE_PARTS: Partial<Record<WordPart['type'], string>> = {
  AnsiCQuoted: "text in `$'…'`",
  BraceExpansion: 'a brace pattern',
  ExtendedGlob: 'an extended pattern',
  LocaleString: 'text in `$"…"`',
  ParameterExpansion: 'a variable in braces',
  ProcessSubstitution: 'a command used as a file',
};

/** The text of `$(cat <<'EOF' … EOF)`, the form in which Claude gives a commit message. */
export function hereText(part: WordPart): string | undefined {
  if (part.type !== 'CommandExpansion') return undefined;
  return /^\$\(\s*cat\s+<<\s*(?:(['"])([\w-]+)\1)\n(.*?)\n?(?<=\n)\2\n\s*\)$/s.exec(part.text)?.[3];
}

export class WordReader {
  private readonly word: ShellWord;

  constructor(
    private readonly source: Word,
    private readonly context: WordContext,
    private readonly isAssigned = false,
  ) {
    this.word = { text: source.text, value: source.value };
  }

  read(): ShellWord {
    const { word, source, context } = this;
    if (source.parts) word.value = source.parts.map((part) => this.partValue(part, false)).join('');
    // The line is unreadable anyway, and the checks below would be slow.
    if (source.text.length > MAX_LENGTH) return word;
    if (word.isDynamic && word.value.startsWith('-'))
      context.giveUp('a flag that is put together as it runs', !word.value.includes('='));
    // A here-document inside the quotes may hold quotes of its own.
    const isOneText = source.parts?.length === 1 && source.parts[0]?.type === 'DoubleQuoted';
    const unquoted = isOneText ? 'q' : source.text.replace(/\\.|'[^']*'|"(\\.|[^"\\])*"/gs, 'q');
    // Braces count inside quotes too, once a word is more than one piece.
    const isJoined =
      unquoted !== 'q' && !source.parts?.some(({ type }) => type.endsWith('Expansion') && type !== 'BraceExpansion');
    const hasBraces =
      /\{[^{}]*(,|\.\.)[^{}]*\}/.test(source.text) || (unquoted.includes('{') && /,|\.\./.test(source.text));
    if (isJoined && hasBraces) context.giveUp('a brace pattern');
    if (unquoted.endsWith('$') && !unquoted.endsWith('$$')) context.giveUp('a lone `$`');
    if (/\n\s*#/.test(word.value) && !word.isFilled) context.object('a line inside its quotes starts with `#`');
    return word;
  }

  private isWhole(text: string): boolean {
    return this.source.text === text;
  }

  private partValue(part: WordPart, quoted: boolean): string {
    const cause = UNREADABLE_PARTS[part.type];
    if (cause) this.context.giveUp(cause);
    if (part.type === 'Glob') this.word.hasGlob = true;
    if (part.type === 'DoubleQuoted') return this.quotedValue(part);
    if (part.type === 'SimpleExpansion') return this.variableValue(part.text, quoted);
    if (part.type === 'ArithmeticExpansion' && /[a-z_$[]/i.test(part.text.slice(1))) {
      this.context.giveUp('arithmetic on a variable');
    }
    if (part.type === 'CommandExpansion' && !quoted && !(this.isAssigned && this.isWhole(part.text)))
      this.context.giveUp('a nested command', true);
    if (part.type === 'CommandExpansion' || part.type === 'ParameterExpansion') this.word.isDynamic = true;
    return 'value' in part ? part.value : part.text;
  }

  private quotedValue({ parts }: DoubleQuotedPart): string {
    const given = parts.map(hereText).find((text) => text !== undefined);
    if (given !== undefined) return this.givenValue(given, parts.length === 1);
    const value = parts.map((part) => this.partValue(part, true)).join('');
    const isKnown = (part: WordPart) => part.type === 'Literal' || this.context.variables.get(part.text.slice(1));
    const known = parts.filter(isKnown).map((part) => this.partValue(part, true));
    if (known.length < parts.length && known.join('').length < 2) {
      const isMild = parts.some(({ type }) => type === 'CommandExpansion');
      this.context.giveUp('quotes around little but an expansion', isMild);
    }
    return value;
  }

  private givenValue(text: string, isAlone: boolean): string {
    this.word.isFilled = true;
    if (!isAlone) this.context.object('a here-document gives only part of an argument');
    if (/^--?\w/.test(text) && text.includes('\n')) this.context.giveUp('a here-document that starts like a flag');
    if (!this.source.text.startsWith('"')) this.context.giveUp('a here-document joined to other text');
    if (/\/proc\/.*\/environ/.test(text) || AWK_ESCAPE.test(text))
      this.context.giveUp('a here-document that reads like code');
    return text;
  }

  private variableValue(text: string, quoted: boolean): string {
    const { word, context } = this;
    const name = text.slice(1);
    const known = context.variables.get(name);
    if (name !== 'HOME' && (known !== undefined || name === '!')) context.object(`it uses \`${text}\``);
    if (known !== undefined) {
      if (!quoted && !this.isAssigned && /^$|[\s*?[]/.test(known)) context.giveUp(`the variable \`${text}\``);
      word.isFilled = true;
      return known;
    }
    word.isDynamic = true;
    const isFamiliar = context.variables.has(name) || SHELL_VARIABLE.test(name);
    if (!isFamiliar || !(quoted || (this.isAssigned && this.isWhole(text)))) {
      context.giveUp(`the variable \`${text}\``, this.isWhole(text) && !context.variables.has(name));
    }
    return text;
  }
}
