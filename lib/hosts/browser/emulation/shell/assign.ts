import type { ArrayValue, Assignment } from 'unbash';
import { refuse } from '../interruptions';
import { calculate, itemKey } from './arithmetic';
import { expandPieces, expandText, expandWords } from './expand';
import { type Shell, setVariable } from './state';
import { nextIndex, type Variable } from './variables';

interface Item {
  subscript?: string;
  text: string;
}

/** An assignment whose right side has been expanded. */
export interface Binding {
  name: string;
  append?: boolean;
  value: Item | Item[];
}

async function expandItems(shell: Shell, { elements }: ArrayValue): Promise<Item[]> {
  const items: Item[] = [];
  for (const element of elements) {
    const keyed = /^\[.*\]=/s.test(element.text) && /^\[(.*?)\]=(.*)$/s.exec(await expandText(shell, element));
    if (keyed) items.push({ subscript: keyed[1], text: keyed[2] ?? '' });
    else items.push(...(await expandWords(shell, [element])).map((text) => ({ text })));
  }
  return items;
}

export async function expandAssignment(shell: Shell, { name, append, index, value }: Assignment): Promise<Binding> {
  if (value.type === 'ArrayValue') return { name, append, value: await expandItems(shell, value) };
  // In an assignment, `~` also stands for the home folder after a colon.
  const withHome = (bare: string) => bare.replace(/(?<=:)~(?=[/:]|$)/g, () => shell.variables.get('HOME') ?? '~');
  const pieces = await expandPieces(shell, value);
  const text = pieces.map((piece) => (piece.kind === 'bare' ? withHome(piece.text) : piece.text)).join('');
  return { name, append, value: { text, subscript: index && (await expandText(shell, index)) } };
}

function bindItems(shell: Shell, variable: Variable, { name, append }: Binding, items: Item[]): void {
  variable.array ??= 'indexed';
  if (!append) variable.items.clear();
  let next = nextIndex(variable);
  for (const { subscript, text } of items) {
    if (subscript === undefined && variable.array === 'associative') refuse('an associative array without `[key]=`');
    const key = subscript === undefined ? String(next) : itemKey(shell, name, subscript);
    setVariable(shell, name, text, key);
    next = Number(key) + 1;
  }
}

export function bind(shell: Shell, binding: Binding): void {
  const { name, append, value } = binding;
  const variable = shell.variables.declare(name);
  if (Array.isArray(value)) {
    bindItems(shell, variable, binding, value);
    return;
  }
  if (value.subscript !== undefined) variable.array ??= 'indexed';
  const key = value.subscript === undefined ? '0' : itemKey(shell, name, value.subscript);
  const before = (append && variable.items.get(key)) || '';
  const text = variable.integer ? calculate(shell, before) + calculate(shell, value.text) : before + value.text;
  setVariable(shell, name, String(text), key);
}
