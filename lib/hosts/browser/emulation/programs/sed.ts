import { resolve } from 'path-browserify';
import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { sameInLocale } from '../locale';
import { readOperand } from '../operands';
import { BadPattern, longestMatch } from '../posix-regex';
import type { Process, Program } from '../process';
import { splitLines } from '../streams';
import { type Address, controlCharacter, type Instruction, readSedScript } from './sed-script';

const JUMP_LIMIT = 100_000;

/** Undefined where nothing was replaced. */
function substitute(text: string, regex: RegExp, { argument, flags }: Instruction): string | undefined {
  const wanted = Number(/\d+/.exec(flags)?.[0] ?? 1);
  let [result, copied, count, lastEnd] = ['', 0, 0, -1];
  for (
    let match = longestMatch(regex, text);
    match;
    match = longestMatch(regex, text, match.index + (match[0].length || 1))
  ) {
    const groups = match;
    const followsMatch = match[0] === '' && match.index === lastEnd;
    lastEnd = match.index + match[0].length;
    if (followsMatch || ++count < wanted) continue;
    const fill = (_: string, escaped = '0') =>
      /\d/.test(escaped) ? (groups[Number(escaped)] ?? '') : (controlCharacter(escaped) ?? escaped);
    result += text.slice(copied, match.index) + argument.replace(/\\(.)|&/gs, fill);
    copied = lastEnd;
    if (!flags.includes('g')) break;
  }
  return count >= wanted ? result + text.slice(copied) : undefined;
}

class Editor {
  private output: string[] = [];
  private openRanges = new Set<Instruction>();
  private line = 0;
  private space = '';
  private replaced = false;
  private jumps = 0;

  constructor(
    private script: Instruction[],
    private lines: string[],
    private quiet: boolean,
  ) {}

  /** Also tells whether the last thing printed came from the last line. */
  run(): { output: string[]; reachedEnd: boolean } {
    let printedAt = 0;
    while (this.line < this.lines.length) {
      const printed = this.output.length;
      this.space = this.nextLine();
      this.replaced = false;
      const ending = this.cycle();
      if (ending !== 'delete' && !this.quiet) this.output.push(this.space);
      if (this.output.length > printed) printedAt = this.line;
      if (ending === 'quit') break;
    }
    return { output: this.output, reachedEnd: printedAt === this.lines.length };
  }

  private nextLine(): string {
    return this.lines[this.line++] ?? '';
  }

  private isAt(address: Address): boolean {
    if (address instanceof RegExp) return address.test(this.space);
    return this.line === (address === '$' ? this.lines.length : address);
  }

  private selects(instruction: Instruction): boolean {
    const { from, to } = instruction;
    const isOpen = this.openRanges.has(instruction);
    if (!isOpen && from && !this.isAt(from)) return false;
    const closes = typeof to === 'number' ? this.line >= to : !to || (isOpen && this.isAt(to));
    if (closes) this.openRanges.delete(instruction);
    else this.openRanges.add(instruction);
    return true;
  }

  private indexOf(label: string): number {
    const index = this.script.findIndex(({ name, argument }) => name === ':' && argument === label);
    if (++this.jumps > JUMP_LIMIT || (label && index < 0)) refuse(`the sed label \`${label}\``);
    return label ? index : this.script.length;
  }

  private cycle(): 'delete' | 'quit' | 'next' {
    for (let at = 0; at < this.script.length; at++) {
      const instruction = this.script[at] as Instruction;
      const { name, regex } = instruction;
      if (this.selects(instruction) === instruction.negated) at = instruction.end ?? at;
      else if (name === 'd') return 'delete';
      else if (name === 'q' || (/n/i.test(name) && this.line === this.lines.length)) return 'quit';
      else if (name === 'b' || (name === 't' && this.replaced)) {
        at = this.indexOf(instruction.argument);
        this.replaced &&= name === 'b';
      } else if (regex) this.replace(regex, instruction);
      else this.move(name);
    }
    return 'next';
  }

  private replace(regex: RegExp, instruction: Instruction): void {
    const changed = substitute(this.space, regex, instruction);
    if (changed === undefined) return;
    this.space = changed;
    this.replaced = true;
    if (instruction.flags.includes('p')) this.output.push(changed);
  }

  private move(name: string): void {
    if (name === 'p' || (name === 'n' && !this.quiet)) this.output.push(this.space);
    if (name === '=') this.output.push(String(this.line));
    if (name === 'n') this.space = this.nextLine();
    if (name === 'N') this.space += `\n${this.nextLine()}`;
  }
}

async function run(process: Process): Promise<number> {
  const { machine, cwd, args } = process;
  if (args.some((word) => /^-[nEr]*i./.test(word))) refuse('`sed -i` with a suffix');
  const { flags, given, operands } = readFlags('sed', args, 'nErie:', { mixed: true, long: { quiet: 'n' } });
  const scripts = flags.has('e')
    ? given.filter(([flag]) => flag === 'e').map(([, text]) => text)
    : operands.splice(0, 1);
  const script = readSedScript(
    sameInLocale(scripts.join('\n'), (variable) => process.env[variable]),
    flags.has('E') || flags.has('r'),
  );
  const [name = '-', ...others] = operands;
  if (others.length > 0 || (flags.has('i') && name === '-')) refuse(`\`sed ${args.join(' ')}\``);
  const text = await readOperand(process, name);
  if (text === undefined) return 2;
  const { output, reachedEnd } = new Editor(script, splitLines(text), flags.has('n')).run();
  const ending = output.length === 0 || (reachedEnd && !text.endsWith('\n')) ? '' : '\n';
  const target = flags.has('i') ? machine.files.openForWriting(resolve(cwd, name), false) : process.stdout;
  target.write(output.join('\n') + ending);
  return 0;
}

export const sed: Program = (process) =>
  run(process).catch((thrown) =>
    thrown instanceof BadPattern ? refuse(`\`sed ${process.args.join(' ')}\``) : Promise.reject(thrown),
  );
