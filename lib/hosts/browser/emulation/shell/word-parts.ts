import type { ParsedScript, WordPart } from 'unbash';
import { refuse } from '../interruptions';
import { wholeText } from '../process';
import { Pipe } from '../streams';
import { BadArithmetic } from './arithmetic';
import { expandArithmetic } from './expand';
import { runList, runSubshell } from './interpret';
import { expandParameter } from './parameters';
import type { Piece } from './pieces';
import { redirect } from './redirect';
import { fatal, fork, inputOf, print, type Shell } from './state';

function barePieces(text: string): Piece[] {
  return [...text.matchAll(/\\(.)|[^\\]+|\\/gs)]
    .filter(([whole]) => whole !== '\\\n')
    .map(([whole, escaped]) => (escaped ? { kind: 'quoted', text: escaped } : { kind: 'bare', text: whole }));
}

/** `$(<file)` is short for `$(cat file)`. */
async function runSubstitution(shell: Shell, { commands }: ParsedScript): Promise<number> {
  const command = commands[0]?.command;
  const onlyReads = command?.type === 'Command' && !command.name && command.prefix[0]?.type === 'Redirect';
  if (!onlyReads || commands.length > 1 || shell.dialect === 'dash') return runList(shell, commands);
  return (await redirect(shell, command.redirects)) ? print(shell, await inputOf(shell).take()) : 1;
}

async function capture(shell: Shell, script: ParsedScript | undefined): Promise<{ text: string; status: number }> {
  if (!script) return refuse('a substitution nested this deeply');
  const pipe = new Pipe();
  const child = fork(shell);
  child.descriptors.set(1, pipe);
  if (shell.dialect === 'bash' && !shell.options.has('inherit_errexit')) child.options.delete('errexit');
  if (shell.dialect === 'dash') child.testing = 0;
  const status = await runSubshell(child, () => runSubstitution(child, script));
  return { text: await wholeText(pipe), status };
}

async function substituteCommand(shell: Shell, script: ParsedScript | undefined): Promise<string> {
  const { text, status } = await capture(shell, script);
  shell.substitutionStatus = status;
  if (shell.dialect === 'bash') shell.status = status;
  return text.replaceAll('\0', '').replace(/(?<!\n)\n+$/, '');
}

async function substituteArithmetic(shell: Shell, text: string): Promise<string> {
  try {
    return String(await expandArithmetic(shell, text.replace(/^\$\(\(|\)\)$|^\$\[|\]$/g, '')));
  } catch (thrown) {
    if (thrown instanceof BadArithmetic && shell.dialect === 'dash') fatal(shell, thrown.message);
    throw thrown;
  }
}

async function expandPart(shell: Shell, part: WordPart, quoted: boolean): Promise<Piece[]> {
  const expanded = (text: string): Piece[] => [{ kind: quoted ? 'quoted' : 'expanded', text }];
  const around = async (before: string, parts: readonly WordPart[], after: string): Promise<Piece[]> => [
    { kind: 'bare', text: before },
    ...(await expandParts(shell, parts, quoted)),
    { kind: 'bare', text: after },
  ];
  switch (part.type) {
    case 'Literal':
      return quoted ? expanded(part.value) : barePieces(part.text);
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [{ kind: 'quoted', text: part.value }];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length > 0 ? expandParts(shell, part.parts, true) : [{ kind: 'quoted', text: '' }];
    case 'Glob':
      return part.parts ? around('[', part.parts, ']') : barePieces(part.text);
    case 'BraceExpansion':
      return part.parts ? around('{', part.parts, '}') : barePieces(part.text);
    case 'ExtendedGlob':
      if (!shell.options.has('extglob')) refuse(`\`${part.text}\` without \`shopt -s extglob\``);
      return part.parts ? around(`${part.operator}(`, part.parts, ')') : barePieces(part.text);
    case 'SimpleExpansion':
      return expandParameter(shell, { parameter: part.text.slice(1), text: part.text }, quoted);
    case 'ParameterExpansion':
      return expandParameter(shell, part, quoted);
    case 'CommandExpansion':
      if (part.text.startsWith('${')) refuse('`${ command; }`');
      return expanded(await substituteCommand(shell, part.script));
    case 'ArithmeticExpansion':
      return expanded(await substituteArithmetic(shell, part.text));
    case 'ProcessSubstitution': {
      if (part.operator === '>') refuse('the process substitution `>(...)`');
      const { text } = await capture(shell, part.script);
      return [{ kind: 'quoted', text: shell.process.machine.files.pipeFile(text) }];
    }
  }
}

export async function expandParts(shell: Shell, parts: readonly WordPart[], quoted: boolean): Promise<Piece[]> {
  const pieces: Piece[][] = [];
  for (const part of parts) pieces.push(await expandPart(shell, part, quoted));
  return pieces.flat();
}
