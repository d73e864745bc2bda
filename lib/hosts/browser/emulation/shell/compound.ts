import type { ArithmeticExpression, ArithmeticFor, Case, CompoundCommand, CompoundList, For, If, While } from 'unbash';
import { refuse } from '../interruptions';
import { orBadArithmetic } from './arithmetic';
import { runDoubleBrackets } from './conditions';
import { expandArithmetic, expandPattern, expandText, expandWords } from './expand';
import { runList, runSubshell, whileTesting } from './interpret';
import { globTest } from './patterns';
import { fork, Jump, type Shell, setVariable } from './state';

async function succeeds(shell: Shell, { commands }: CompoundList): Promise<boolean> {
  return (await whileTesting(shell, () => runList(shell, commands))) === 0;
}

async function runIf(shell: Shell, node: If): Promise<number> {
  for (const branch of [node, ...node.elif]) {
    if (await succeeds(shell, branch.clause)) return runList(shell, branch.then.commands);
  }
  return runList(shell, node.else?.commands ?? []);
}

async function runLoop(shell: Shell, body: CompoundList, goesOn: (round: number) => Promise<boolean>): Promise<number> {
  let status = 0;
  shell.loops++;
  try {
    for (let round = 0; ; round++) {
      try {
        if (!(await goesOn(round))) return status;
        status = await runList(shell, body.commands);
      } catch (thrown) {
        if (!(thrown instanceof Jump) || thrown.kind === 'exit' || thrown.kind === 'return') throw thrown;
        if (thrown.count > 1) throw new Jump(thrown.kind, thrown.count - 1);
        status = 0;
        if (thrown.kind === 'break') return status;
      }
    }
  } finally {
    shell.loops--;
  }
}

function runWhile(shell: Shell, { kind, clause, body }: While): Promise<number> {
  return runLoop(shell, body, async () => (await succeeds(shell, clause)) === (kind === 'while'));
}

async function runFor(shell: Shell, { name, wordlist, body }: For): Promise<number> {
  const values = wordlist ? await expandWords(shell, wordlist) : shell.args;
  return runLoop(shell, body, async (round) => {
    const value = values[round];
    if (value !== undefined) setVariable(shell, name.value, value);
    return value !== undefined;
  });
}

function runCountingFor(shell: Shell, { initialize, test, update, body }: ArithmeticFor): Promise<number> {
  const calculate = (part: ArithmeticExpression | undefined) =>
    part ? expandArithmetic(shell, shell.source.text.slice(part.pos, part.end)) : 1n;
  return runLoop(shell, body, async (round) => {
    await calculate(round === 0 ? initialize : update);
    return (await calculate(test)) !== 0n;
  });
}

async function runCase(shell: Shell, { word, items }: Case): Promise<number> {
  const text = await expandText(shell, word);
  let status = 0;
  let fallsThrough = false;
  for (const { pattern: patterns, body, terminator } of items) {
    let matches = fallsThrough;
    for (const pattern of patterns) {
      matches ||= globTest(shell, await expandPattern(shell, pattern), shell.options.has('nocasematch'))(text);
    }
    if (!matches) continue;
    status = await runList(shell, body.commands);
    if (!terminator?.endsWith('&')) break;
    fallsThrough = terminator === ';&';
  }
  return status;
}

export function runCompound(shell: Shell, node: CompoundCommand): Promise<number> {
  switch (node.type) {
    case 'If':
      return runIf(shell, node);
    case 'While':
      return runWhile(shell, node);
    case 'For':
      return runFor(shell, node);
    case 'ArithmeticFor':
      return runCountingFor(shell, node);
    case 'Case':
      return runCase(shell, node);
    case 'BraceGroup':
      return runList(shell, node.body.commands);
    case 'Subshell': {
      const child = fork(shell);
      return runSubshell(child, () => runList(child, node.body.commands));
    }
    case 'TestCommand':
      return orBadArithmetic(shell, runDoubleBrackets(shell, node.expression));
    case 'ArithmeticCommand':
      return orBadArithmetic(
        shell,
        expandArithmetic(shell, node.body).then((value) => Number(value === 0n)),
      );
    case 'Select':
      return refuse('`select`');
  }
}
