import { resolve } from 'path-browserify';
import type { HereDoc, Redirect, Redirection } from 'unbash';
import { refuse } from '../interruptions';
import { DEVICES, reopen } from '../operands';
import { Input, NOWHERE, type Output } from '../streams';
import { expandText, expandWords } from './expand';
import { joinPieces } from './pieces';
import { fatal, type Shell, warn } from './state';

class CannotRedirect extends Error {}

/** The descriptors that a redirection replaces. */
export function targetsOf({ descriptor, operator, ...rest }: Redirection): number[] {
  if (descriptor?.type === 'FileDescriptorVariable') refuse(`the redirection \`{${descriptor.name}}${operator}\``);
  if (descriptor) return [descriptor.value];
  const namesFile = operator === '>&' && 'target' in rest && !/^(\d+|-|\$.*)$/.test(rest.target?.value ?? '');
  if (operator.startsWith('&') || namesFile) return [1, 2];
  return [operator.startsWith('<') ? 0 : 1];
}

async function hereDocument(shell: Shell, { operator, delimiter, body }: HereDoc): Promise<string> {
  const untab = (text: string, atStart: boolean) =>
    operator === '<<-' ? text.replace(atStart ? /(^|\n)\t+/g : /(\n)\t+/g, '$1') : text;
  if (delimiter?.quoted) return untab(body.text, true);
  if (!body.parts) return untab(body.text, true).replace(/\\\n|\\([$`\\])/g, '$1');
  const parts = body.parts.map((part, index) =>
    part.type === 'Literal' ? { ...part, value: untab(part.value, index === 0) } : part,
  );
  return joinPieces(await shell.interpreter.expandParts(shell, parts, true));
}

function duplicate(shell: Shell, descriptor: number): Input | Output {
  const stream = shell.descriptors.get(descriptor);
  if (!stream) throw new CannotRedirect(`${descriptor}: Bad file descriptor`);
  return stream;
}

function openFile(shell: Shell, operator: string, name: string): Input | Output {
  const { files } = shell.process.machine;
  const path = resolve(shell.cwd, name);
  const reads = operator === '<';
  if (path === '/dev/null') return reads ? new Input('') : NOWHERE;
  try {
    if (DEVICES.includes(path)) return reopen(duplicate(shell, DEVICES.indexOf(path)), path);
    if (name === '') throw Object.assign(new Error(), { code: 'ENOENT' });
    return reads ? new Input(files.read(path)) : files.openForWriting(path, operator.endsWith('>>'));
  } catch (thrown) {
    const reason = files.reason(thrown);
    if (shell.dialect === 'bash') throw new CannotRedirect(`${name}: ${reason}`);
    throw new CannotRedirect(`cannot ${reads ? 'open' : 'create'} ${name}: ${reason}`);
  }
}

async function openTarget(shell: Shell, { operator, target }: Redirect): Promise<Input | Output | undefined> {
  if (!target || operator === '<>') refuse(`the redirection \`${operator}\``);
  const names = shell.dialect === 'bash' ? await expandWords(shell, [target]) : [await expandText(shell, target)];
  const [name] = names;
  if (name === undefined || names.length > 1) throw new CannotRedirect(`${target.text}: ambiguous redirect`);
  if (operator.endsWith('&')) {
    if (name === '-') return undefined;
    if (/^\d+$/.test(name)) return duplicate(shell, Number(name));
    if (shell.dialect === 'dash') fatal(shell, 'Syntax error: Bad fd number');
  }
  return openFile(shell, operator, name);
}

async function open(shell: Shell, redirection: Redirection): Promise<Input | Output | undefined> {
  if (redirection.type === 'HereDoc') return new Input(await hereDocument(shell, redirection));
  if (redirection.type === 'Redirect') return openTarget(shell, redirection);
  return new Input(`${redirection.target ? await expandText(shell, redirection.target) : ''}\n`);
}

/** Changes the shell's descriptors for good. False, after a message, where a file cannot be opened. */
export async function redirect(shell: Shell, redirections: readonly Redirection[]): Promise<boolean> {
  try {
    for (const redirection of redirections) {
      const stream = await open(shell, redirection);
      for (const descriptor of targetsOf(redirection)) {
        if (stream) shell.descriptors.set(descriptor, stream);
        else shell.descriptors.delete(descriptor);
      }
    }
    return true;
  } catch (thrown) {
    if (!(thrown instanceof CannotRedirect)) throw thrown;
    warn(shell, thrown.message);
    return false;
  }
}

export function redirectionFailure(shell: Shell): number {
  return shell.dialect === 'dash' ? 2 : 1;
}

export async function withRedirections(
  shell: Shell,
  redirections: readonly Redirection[],
  work: () => Promise<number>,
  failed = () => redirectionFailure(shell),
): Promise<number> {
  const before = redirections.flatMap(targetsOf).map((target) => ({ target, stream: shell.descriptors.get(target) }));
  try {
    return (await redirect(shell, redirections)) ? await work() : failed();
  } finally {
    for (const { target, stream } of before) {
      if (stream) shell.descriptors.set(target, stream);
      else shell.descriptors.delete(target);
    }
  }
}
