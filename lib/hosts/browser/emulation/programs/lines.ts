// Programs that drop, turn or join lines.
import { readFlags } from '../flags';
import { asciiUpperCase } from '../locale';
import { printOperands, readOperand } from '../operands';
import { type Program, refuseCall } from '../process';
import { joinLines, splitLines } from '../streams';

export const uniq: Program = (process) => {
  const { flags, operands } = readFlags('uniq', process.args, 'cdui', { mixed: true });
  // A second operand is a file to write.
  if (operands.length > 1) refuseCall(process);
  const compared = flags.has('i') ? asciiUpperCase : String;
  return printOperands(process, operands, (text) => {
    const runs: { line: string; count: number }[] = [];
    for (const line of splitLines(text)) {
      const last = runs.at(-1);
      if (last && compared(last.line) === compared(line)) last.count++;
      else runs.push({ line, count: 1 });
    }
    const kept = runs.filter(({ count }) => !flags.has(count > 1 ? 'u' : 'd'));
    return joinLines(kept.map(({ line, count }) => (flags.has('c') ? `${String(count).padStart(7)} ${line}` : line)));
  });
};

export const tac: Program = (process) =>
  printOperands(process, readFlags('tac', process.args, '', { mixed: true }).operands, (text) =>
    text
      .split(/(?<=\n)/)
      .reverse()
      .join(''),
  );

export const rev: Program = (process) =>
  printOperands(process, readFlags('rev', process.args, '', { mixed: true }).operands, (text) =>
    text.replace(/[^\n]+/g, (line) => [...line].reverse().join('')),
  );

const DELIMITERS: Record<string, string> = { '\\n': '\n', '\\t': '\t', '\\\\': '\\', '\\0': '' };

export const paste: Program = async (process) => {
  const { flags, operands } = readFlags('paste', process.args, 'sd:', { mixed: true });
  const delimiters = ((flags.get('d') ?? '\t').match(/\\.|./gs) ?? []).map((written) =>
    /[\\\P{ASCII}]/u.test(written) ? (DELIMITERS[written] ?? refuseCall(process)) : written,
  );
  const row = (cells: string[]) =>
    cells.map((cell, at) => (at > 0 ? (delimiters[(at - 1) % delimiters.length] ?? '') + cell : cell)).join('');
  const names = operands.length > 0 ? operands : ['-'];
  if (flags.has('s')) return printOperands(process, names, (text) => `${row(splitLines(text))}\n`);

  // Columns named `-` take turns at the lines of stdin. Each is kept last line first.
  const columns: string[][] = [];
  for (const name of names) {
    const text = await readOperand(process, name);
    if (text === undefined) return 1;
    columns.push((name === '-' && columns[names.indexOf('-')]) || splitLines(text).reverse());
  }
  while (columns.some((lines) => lines.length > 0)) {
    process.stdout.write(`${row(columns.map((lines) => lines.pop() ?? ''))}\n`);
  }
  return 0;
};
