import { readFlags } from '../../flags';
import { refuse } from '../../interruptions';
import { gapSources, separators } from '../fields';
import { inputOf, type Shell, setVariable, warn } from '../state';
import { NAME } from '../variables';
import type { Builtin } from './builtin';

function endOfRecord(text: string, delimiter: string, raw: boolean): number {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\' && !raw) at++;
    else if (text[at] === delimiter) return at;
  }
  return -1;
}

/** Splits at `IFS` into at most `limit` fields, the last of which takes the rest. */
function splitRecord(shell: Shell, record: string, limit: number, raw: boolean): string[] {
  const { blanks, gap } = gapSources(separators(shell));
  const field = new RegExp(`^((?:${raw ? '' : '\\\\.|'}.)*?)(?:${gap}|$)`, 's');
  const fields: string[] = [];
  let rest = record.replace(new RegExp(`^${blanks}`), '');
  while (rest) {
    const [whole = rest, text = rest] = field.exec(rest) ?? [];
    if (fields.length === limit - 1 && whole.length < rest.length)
      return [...fields, rest.replace(new RegExp(`${blanks}$`), '')];
    fields.push(text);
    rest = rest.slice(whole.length);
  }
  return fields;
}

export const read: Builtin = async (shell, args) => {
  const { flags, operands: names } = readFlags('read', args, 'rsa:d:p:t:u:');
  const foreign = [...flags.keys()].find((flag) => !'rp'.includes(flag));
  if (shell.dialect === 'dash' && foreign) return warn(shell, `read: Illegal option -${foreign}`, 2);
  if (shell.dialect === 'dash' && names.length === 0) return warn(shell, 'read: arg count', 2);
  if (!names.every((name) => NAME.test(name)) || flags.get('t') === '0') refuse(`\`read ${args.join(' ')}\``);

  const raw = flags.has('r');
  const input = inputOf(shell, Number(flags.get('u') ?? 0));
  const end = endOfRecord(await input.peek(), (flags.get('d') ?? '\n')[0] ?? '\0', raw);
  const taken = end < 0 ? await input.take() : (await input.take(end + 1)).slice(0, -1);
  // A variable cannot hold NUL.
  const record = taken.replaceAll('\0', '');
  const unescaped = (text: string) => (raw ? text : text.replace(/\\\n|\\(.?)/gs, '$1'));

  const array = flags.get('a');
  const fields = splitRecord(shell, record, array ? Number.POSITIVE_INFINITY : names.length || 1, raw).map(unescaped);
  if (array) shell.variables.setArray(array, fields);
  else if (names.length === 0) setVariable(shell, 'REPLY', unescaped(record));
  else for (const [index, name] of names.entries()) setVariable(shell, name, fields[index] ?? '');
  return end < 0 ? 1 : 0;
};

export const mapfile: Builtin = async (shell, args, command) => {
  const { flags, operands } = readFlags(command, args, 't');
  const lines = (await inputOf(shell).take()).match(/[^\n]*\n|[^\n]+/g) ?? [];
  shell.variables.setArray(
    operands[0] ?? 'MAPFILE',
    flags.has('t') ? lines.map((line) => line.replace('\n', '')) : lines,
  );
  return 0;
};
