// Lists what a shell script calls, reads and sets, and where each call's streams lead.
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash';

interface Setting {
  /** `hook` is the hook's own stdin. */
  stdin: 'hook' | 'here-document' | 'other';
  /** The text of the command or here-string that feeds it. */
  feed?: string;
  /** `stdout` and `stderr` are the hook's own. */
  stdout: 'stdout' | 'stderr' | 'other';
  /** The variable that gets its output or value. */
  assignedTo?: string;
  inFunction?: string;
  /** It may be skipped or repeated. */
  conditional?: boolean;
}

export interface ShellCall extends Setting {
  program: string;
  /** Without quotes; variables stay as they are written. */
  args: string[];
  hereDocument?: string;
  offset: number;
  text: string;
}

interface ShellRead extends Setting {
  name: string;
  /** What follows `:-`, where something does. */
  fallback?: string;
  offset: number;
}

export interface ShellFacts {
  calls: ShellCall[];
  reads: ShellRead[];
  /** The parser's words for the first fault of syntax. */
  error?: string;
}

/** In levels of the syntax tree. Deeper parts are not read, so that no script exhausts the stack. */
const MAX_DEPTH = 100;
const BRANCHING = new Set(['If', 'Case', 'For', 'While', 'ArithmeticFor', 'Select']);

function redirected(setting: Setting, redirects: readonly Redirection[]): Setting {
  const result = { ...setting };
  for (const redirect of redirects) {
    if (redirect.descriptor && !(redirect.descriptor.type === 'FileDescriptor' && redirect.descriptor.value < 2))
      continue;
    if (redirect.type === 'HereDoc') Object.assign(result, { stdin: 'here-document', feed: undefined });
    else if (redirect.operator.includes('>')) {
      const isStderr = redirect.operator === '>&' && redirect.target?.value === '2';
      result.stdout = isStderr ? 'stderr' : 'other';
    } else if (redirect.target?.value !== '/dev/stdin')
      Object.assign(result, { stdin: 'other', feed: redirect.target?.text });
  }
  return result;
}

function toCall({ name, args, redirects, pos, end }: Command, setting: Setting, source: string): ShellCall {
  return {
    ...redirected(setting, redirects),
    program: name?.value ?? '',
    args: args.map((word) => (word.type === 'Word' ? word.value : word.text)),
    hereDocument: redirects.find((redirect) => redirect.type === 'HereDoc')?.body.text,
    offset: pos,
    text: source.slice(pos, end),
  };
}

function settingOf(child: SyntaxNode, parent: SyntaxNode, setting: Setting, source: string): Setting {
  if (parent.type === 'Pipeline') {
    const index = parent.commands.findIndex(({ pos }) => pos === child.pos);
    const previous = parent.commands[index - 1];
    return {
      ...setting,
      ...(previous && { stdin: 'other', feed: source.slice(previous.pos, previous.end) }),
      ...(index < parent.commands.length - 1 && { stdout: 'other' }),
    };
  }
  if (parent.type === 'Redirected' && child === parent.command) return redirected(setting, parent.redirects);
  if (parent.type === 'CommandExpansion' || parent.type === 'ProcessSubstitution')
    return { ...setting, stdout: 'other' };
  if (parent.type === 'Assignment') return { ...setting, assignedTo: parent.name };
  if (parent.type === 'Function') return { ...setting, inFunction: parent.name.value };
  const isFirst =
    (parent.type === 'AndOr' && child === parent.commands[0]) ||
    (parent.type === 'If' && child === parent.clause) ||
    (parent.type === 'Case' && child === parent.word);
  const branches = BRANCHING.has(parent.type) || parent.type === 'AndOr' || parent.type === 'ParameterExpansion';
  return branches && !isFirst ? { ...setting, conditional: true } : setting;
}

export function readShell(source: string): ShellFacts {
  const facts: ShellFacts = { calls: [], reads: [] };

  function visit(node: SyntaxNode, setting: Setting, depth: number): void {
    if (depth > MAX_DEPTH) return;
    if (node.type === 'Command' && node.name) facts.calls.push(toCall(node, setting, source));
    if (node.type === 'SimpleExpansion') facts.reads.push({ ...setting, name: node.text.slice(1), offset: node.pos });
    if (node.type === 'ParameterExpansion') {
      const fallback = node.operation?.type === 'Default' ? node.operation.operand.text : undefined;
      facts.reads.push({ ...setting, name: node.parameter, fallback, offset: node.pos });
    }
    forEachChild(node, (child) => visit(child, settingOf(child, node, setting, source), depth + 1));
  }

  if (!source) return facts;
  const script = parse(source);
  visit(script, { stdin: 'hook', stdout: 'stdout' }, 0);
  return { ...facts, error: script.errors?.[0]?.message };
}
