import { refuse } from '../interruptions';
import { compileRegex, posixSource } from '../posix-regex';

export type Address = number | '$' | RegExp;

export interface Instruction {
  from?: Address;
  to?: Address;
  negated: boolean;
  name: string;
  /** A label, or the replacement of `s`. */
  argument: string;
  regex?: RegExp;
  flags: string;
  /** For `{`, the index of its `}`. */
  end?: number;
}

const CONTROLS: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

export function controlCharacter(letter: string): string | undefined {
  return CONTROLS[letter];
}

/** Reads the everyday part of sed's language, and refuses the rest. */
export function readSedScript(script: string, extended: boolean): Instruction[] {
  let rest = script;
  const unknown = () => refuse(`the sed script \`${script}\``);

  function take(pattern: RegExp): string {
    const [text = ''] = pattern.exec(rest) ?? [];
    rest = rest.slice(text.length);
    return text;
  }

  function until(delimiter: string, isPattern: boolean): string {
    let text = '';
    while (!rest.startsWith(delimiter)) {
      const token = (isPattern && take(/^\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]/)) || take(/^(\\.|[^\n])/s) || unknown();
      text += token === `\\${delimiter}` && isPattern ? delimiter : token;
    }
    rest = rest.slice(1);
    return text;
  }

  function toRegex(pattern: string, ignoreCase: boolean): RegExp {
    const decoded = pattern.replace(/\\(x[\da-fA-F]{2}|.)/g, (whole, name: string) => {
      if (/^[cdo]$/.test(name)) unknown();
      return name.length > 1 ? String.fromCharCode(Number.parseInt(name.slice(1), 16)) : (CONTROLS[name] ?? whole);
    });
    return compileRegex(posixSource(decoded || unknown(), extended), ignoreCase ? 'i' : '');
  }

  function address(): Address | undefined {
    if (take(/^\//)) return toRegex(until('/', true), take(/^I/) !== '');
    return take(/^\$/) ? '$' : Number(take(/^[1-9]\d*/)) || undefined;
  }

  function instruction(): Instruction {
    const from = address();
    const to = take(/^,/) ? (address() ?? unknown()) : undefined;
    const negated = take(/^ *!? */).includes('!');
    const name = take(/^[{}sdpqnNbt:=]/) || unknown();
    const common = { from, to, negated, name, argument: '', flags: '' };
    if ('bt:'.includes(name)) return { ...common, argument: take(/^[^;\n}]*/).trim() };
    if (name !== 's') return common;
    const delimiter = take(/^[^\\\n]/) || unknown();
    const [pattern, argument] = [until(delimiter, true), until(delimiter, false)];
    const flags = take(/^[gpiI\d]*/);
    if (/\\[a-mo-qsu-zA-Z]/.test(argument.replaceAll('\\\\', ''))) unknown();
    return { ...common, argument, flags, regex: toRegex(pattern, /i/i.test(flags)) };
  }

  const instructions: Instruction[] = [];
  const blocks: Instruction[] = [];
  for (take(/^[\s;]*/); rest; take(/^[\s;]*/)) {
    const next = instruction();
    if (next.name === '{') blocks.push(next);
    else if (!/^ *([;\n}]|$)/.test(rest)) unknown();
    if (next.name === '}') (blocks.pop() ?? unknown()).end = instructions.length;
    instructions.push(next);
  }
  return blocks.length > 0 ? unknown() : instructions;
}
