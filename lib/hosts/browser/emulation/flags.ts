import { refuse } from './interruptions';

export interface Flags {
  /** The last value of each flag; empty for one that takes none. */
  flags: Map<string, string>;
  /** Every flag with its value, in order. */
  given: [flag: string, value: string][];
  operands: string[];
}

interface FlagOptions {
  /** Long names, each with the letter that it stands for. An empty letter drops the flag. */
  long?: Record<string, string>;
  /** Flags may follow operands, as GNU programs allow. */
  mixed?: boolean;
}

/** Reads flags as getopt does: in `known`, a colon follows a letter that takes a value. Any other flag is refused. */
export function readFlags(program: string, args: string[], known: string, options: FlagOptions = {}): Flags {
  const rest = [...args];
  const given: Flags['given'] = [];
  const operands: string[] = [];
  const unknown = (flag: string) => refuse(`\`${program} ${flag}\``);
  const takesValue = (letter: string) => known.includes(`${letter}:`);

  function readLong(word: string): void {
    const [name = '', ...value] = word.slice(2).split('=');
    const letter = options.long?.[name] ?? unknown(word);
    if (letter === '') return;
    const separate = value.length === 0 && takesValue(letter);
    given.push([letter, separate ? (rest.shift() ?? unknown(word)) : value.join('=')]);
  }

  function readCluster(word: string): void {
    for (const [index, letter] of [...word.slice(1)].entries()) {
      if (letter === ':' || !known.includes(letter)) unknown(`-${letter}`);
      given.push([letter, takesValue(letter) ? word.slice(index + 2) || (rest.shift() ?? unknown(word)) : '']);
      if (takesValue(letter)) return;
    }
  }

  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    if (word.startsWith('--')) readLong(word);
    else if (/^-./.test(word)) readCluster(word);
    else if (operands.push(word) && !options.mixed) break;
  }
  return { flags: new Map(given), given, operands: [...operands, ...rest] };
}
