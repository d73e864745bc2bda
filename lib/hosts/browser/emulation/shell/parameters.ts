import type {
  ParameterDefaultOperation,
  ParameterExpansionPart,
  ParameterOperation,
  ParameterReplaceOperation,
  ParameterSliceOperation,
} from 'unbash';
import { refuse } from '../interruptions';
import { sameInLocale } from '../locale';
import { compileRegex } from '../posix-regex';
import { itemKey } from './arithmetic';
import { builtInArray, builtInVariable } from './built-in-variables';
import { expandArithmetic, expandPattern, expandPieces, expandText } from './expand';
import { separators } from './fields';
import { globSource, globTest, requireCharacters } from './patterns';
import { joinPieces, type Piece } from './pieces';
import { fatal, type Shell, setVariable } from './state';
import { NAME, sortedItems } from './variables';

type Parameter = Pick<ParameterExpansionPart, 'parameter' | 'text'> & Partial<ParameterExpansionPart>;

/** `spread` marks all the items of an array or of the arguments. Otherwise there is one value, or none if unset. */
interface Values {
  values: string[];
  spread?: '@' | '*';
}

function isSpread(text: string | undefined): text is '@' | '*' {
  return text === '@' || text === '*';
}

function single(value: string | undefined): Values {
  return { values: value === undefined ? [] : [value] };
}

async function lookUp(shell: Shell, { parameter: name, index, prefix }: Parameter): Promise<Values> {
  if (isSpread(name)) return { values: shell.args, spread: name };
  const variable = shell.variables.find(name);
  const items = variable ? sortedItems(variable) : Object.entries(builtInArray(shell, name) ?? []);
  if (isSpread(index?.text)) {
    return { values: items.map(([key, value]) => (prefix === '!' ? key : value)), spread: index.text };
  }
  const value = index
    ? new Map(items).get(itemKey(shell, name, await expandText(shell, index)))
    : (variable?.items.get('0') ?? builtInVariable(shell, name));
  if (prefix !== '!') return single(value);
  if (!value || !/^\w+$/.test(value)) refuse(`the indirect expansion of \`${value ?? ''}\``);
  return lookUp(shell, { parameter: value, text: value });
}

function toPieces(shell: Shell, { values, spread }: Values, quoted: boolean): Piece[] {
  const kind = quoted ? 'quoted' : 'expanded';
  if (!spread || (spread === '*' && quoted)) return [{ kind, text: values.join(separators(shell).slice(0, 1)) }];
  const gap: Piece = { kind: 'break', text: ' ' };
  return values.flatMap((text): Piece[] => [gap, { kind, text }]).slice(1);
}

function failUnset(shell: Shell, message: string): never {
  const isCommandLine = shell.source.file === '' && !shell.subshell && !shell.options.has('errexit');
  return fatal(shell, message, isCommandLine ? 127 : 1);
}

async function withDefault(
  shell: Shell,
  name: string,
  found: Values,
  { operator, operand }: ParameterDefaultOperation,
  quoted: boolean,
): Promise<Piece[]> {
  const present = operator.startsWith(':') ? found.values.join(' ') !== '' : found.values.length > 0;
  if (present !== operator.endsWith('+')) return toPieces(shell, present ? found : { ...found, values: [] }, quoted);
  const pieces = await expandPieces(shell, operand, quoted);
  if (operator.endsWith('?')) failUnset(shell, `${name}: ${joinPieces(pieces) || 'parameter null or not set'}`);
  if (operator.endsWith('=')) setVariable(shell, name, joinPieces(pieces));
  return pieces.map((piece) => (piece.kind === 'bare' ? { ...piece, kind: 'expanded' } : piece));
}

function remove(value: string, operator: string, fits: (text: string) => boolean): string {
  const fromStart = operator.startsWith('#');
  for (let step = 0; step <= value.length; step++) {
    const length = operator.length === 2 ? value.length - step : step;
    const cut = fromStart ? length : value.length - length;
    const [before, after] = [value.slice(0, cut), value.slice(cut)];
    if (fits(fromStart ? before : after)) return fromStart ? after : before;
  }
  return value;
}

async function replacer(shell: Shell, { operator, pattern, replacement }: ParameterReplaceOperation) {
  const glob = globSource(await expandPattern(shell, pattern));
  const source = { '/': glob, '//': glob, '/#': `^${glob}`, '/%': `${glob}$` }[operator];
  const regex = compileRegex(source, operator === '//' ? 'g' : '');
  const pieces = await expandPieces(shell, replacement);
  // Since bash 5.2, an unquoted `&` stands for the match.
  const fill = (match: string) =>
    pieces.map(({ kind, text }) => (kind === 'quoted' ? text : text.split('&').join(match))).join('');
  // After a match that reaches the end, JavaScript finds one more, empty one.
  const isExtra = (match: string, at: number) => operator === '//' && match === '' && at > 0;
  return (value: string) =>
    source ? value.replace(regex, (match, at) => (isExtra(match, at) ? '' : fill(match))) : value;
}

async function slice(shell: Shell, name: string, found: Values, operation: ParameterSliceOperation): Promise<Values> {
  const units = found.spread ? [...(isSpread(name) ? [shell.name] : []), ...found.values] : [...found.values.join('')];
  const keys = sortedItems(shell.variables.find(name)).map(([key]) => key);
  if (found.spread && keys.some((key, at) => key !== String(at))) refuse('a slice of an array with gaps');
  const offset = Number(await expandArithmetic(shell, operation.offset.text));
  const start = offset < 0 ? units.length + offset : offset;
  const length = operation.length ? Number(await expandArithmetic(shell, operation.length.text)) : units.length;
  const kept = start < 0 ? [] : units.slice(start, length < 0 ? length : start + length);
  return { ...found, values: found.spread ? kept : [kept.join('')] };
}

const CHANGES: Record<string, (value: string) => string> = {
  '^^': (value) => value.toUpperCase(),
  ',,': (value) => value.toLowerCase(),
  '^': (value) => value.slice(0, 1).toUpperCase() + value.slice(1),
  ',': (value) => value.slice(0, 1).toLowerCase() + value.slice(1),
};

async function changer(shell: Shell, operation: ParameterOperation, text: string): Promise<(value: string) => string> {
  if (operation.type === 'Replace') return replacer(shell, operation);
  if (operation.type === 'Remove') {
    const fits = globTest(shell, await expandPattern(shell, operation.operand));
    return (value) => remove(value, operation.operator, fits);
  }
  const change = operation.type === 'CaseModification' && !operation.operand?.text && CHANGES[operation.operator];
  return change || refuse(`the expansion \`${text}\``);
}

function isPosix({ index, prefix, operation }: Parameter): boolean {
  return !index && prefix !== '!' && (!operation || operation.type === 'Default' || operation.type === 'Remove');
}

export async function expandParameter(shell: Shell, part: Parameter, quoted: boolean): Promise<Piece[]> {
  const { parameter: name, operation, prefix, text } = part;
  if (shell.dialect === 'dash' && !isPosix(part)) fatal(shell, 'Bad substitution');
  if (!NAME.test(name) && !/^(\d+|[-@*#?$!])$/.test(name)) refuse(`the expansion \`${text}\``);
  const found = await lookUp(shell, part);
  if (operation?.type === 'Default') return withDefault(shell, name, found, operation, quoted);
  if (shell.options.has('nounset') && !found.spread && found.values.length === 0) {
    failUnset(shell, `${name}: ${shell.dialect === 'dash' ? 'parameter not set' : 'unbound variable'}`);
  }
  if (prefix === '#') requireCharacters(shell, found.values.join());
  if (operation) sameInLocale(found.values.join(), (variable) => shell.variables.get(variable));
  if (prefix === '#') {
    const { length } = found.spread ? found.values : [...found.values.join('')];
    return toPieces(shell, single(String(length)), quoted);
  }
  if (!operation) return toPieces(shell, found, quoted);
  if (operation.type === 'Slice') return toPieces(shell, await slice(shell, name, found, operation), quoted);
  return toPieces(shell, { ...found, values: found.values.map(await changer(shell, operation, text)) }, quoted);
}
