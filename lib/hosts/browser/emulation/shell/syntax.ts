import { forEachChild, type ParsedScript, type ParseError, parse, type SyntaxNode } from 'unbash';
import { refuse } from '../interruptions';
import type { Dialect } from './dialect';
import { NAME } from './variables';

export interface Program {
  /** What runs: all of the text, or the lines before a syntax error. */
  script: ParsedScript;
  text: string;
  error?: ParseError;
}

function nodesOf(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  forEachChild(node, (child) => nodesOf(child, found));
  return found;
}

/** An insertion after which bash's grammar reads a piece of bash syntax as dash reads it. */
function dashReading(node: SyntaxNode, text: string): { at: number; insert: string } | undefined {
  const isPlainText =
    node.type === 'TestCommand' ||
    node.type === 'AnsiCQuoted' ||
    node.type === 'LocaleString' ||
    node.type === 'Select' ||
    (node.type === 'Assignment' && (node.append || node.index)) ||
    (node.type === 'Function' && /^function\s/.test(text.slice(node.pos)));
  if (isPlainText) return { at: node.pos, insert: '\\' };
  // `a &>b` is `a & >b`, and `((a))` is two subshells.
  const isTwoTokens = node.type === 'ArithmeticCommand' || (node.type === 'Redirect' && node.operator.startsWith('&'));
  return isTwoTokens ? { at: node.pos + 1, insert: ' ' } : undefined;
}

function asDashReadsIt(text: string): string {
  const nodes = nodesOf(parse(text));
  const change = nodes.map((node) => dashReading(node, text)).find(Boolean);
  if (!change) return text;
  // Positions inside them do not count from the start of the text.
  if (nodes.some((node) => node.type === 'Script' && node.source))
    refuse('bash syntax beside nested backticks under `sh`');
  return asDashReadsIt(text.slice(0, change.at) + change.insert + text.slice(change.at));
}

function dashError(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case 'HereString':
      return 'redirection unexpected';
    case 'ArrayValue':
    case 'ProcessSubstitution':
    case 'ExtendedGlob':
      return '"(" unexpected';
    case 'ArithmeticFor':
      return 'Bad for loop variable';
    case 'Function':
      return NAME.test(node.name.value) ? undefined : 'Bad function name';
    case 'Pipeline':
      return node.operators.includes('|&') ? '"&" unexpected' : undefined;
    case 'CaseItem':
      return node.terminator?.endsWith('&') ? '"&" unexpected' : undefined;
    default:
      return undefined;
  }
}

function firstError(text: string, dialect: Dialect): ParseError | undefined {
  const errors = nodesOf(parse(text)).flatMap((node) => {
    if (node.type === 'Script') return node.errors ?? [];
    const message = dialect === 'dash' && dashError(node);
    return message ? [{ message, pos: node.pos }] : [];
  });
  return errors.sort((a, b) => a.pos - b.pos)[0];
}

/** Shells read a command at a time, so the lines before a syntax error still run. */
export function readProgram(written: string, dialect: Dialect): Program {
  const text = dialect === 'dash' ? asDashReadsIt(written) : written;
  const error = firstError(text, dialect);
  if (!error) return { script: parse(text), text };
  let sound = text.slice(0, error.pos + 1);
  do sound = sound.slice(0, sound.slice(0, -1).lastIndexOf('\n') + 1);
  while (sound.endsWith('\\\n') || firstError(sound, dialect));
  return { script: parse(sound), text, error };
}
