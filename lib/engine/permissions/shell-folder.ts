// Where a Bash call leaves the shell. Nothing runs, so every command but `cd`, `false` and a test of a file succeeds.
import { type Command, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { absolutePath, pathWithin } from '../../config/paths';
import { isInWorkspace } from './paths';
import { fitsWildcard } from './rule';
import type { PermissionState } from './types';

type ShellState = Pick<
  PermissionState,
  'cwd' | 'madeFolders' | 'staysInProject' | 'additionalDirectories' | 'seenFiles' | 'files'
>;

class Shell {
  /** `exit` ends the shell before the runtime has noted its folder. */
  exited = false;
  private previous?: string;
  private readonly stack: string[] = [];

  constructor(
    public folder: string,
    private readonly state: ShellState,
    private readonly made: string[],
    private readonly variables = new Map([['HOME', state.files.home]]),
  ) {}

  /** Whether the node succeeds. */
  run(node: SyntaxNode): boolean {
    if (this.exited) return true;
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return node.commands.map((statement) => this.run(statement)).at(-1) ?? true;
      case 'Statement':
        return node.background ? this.fork().run(node.command) || true : this.run(node.command);
      case 'AndOr':
        return node.commands.reduce(
          (passed, next, index) => (passed === (node.operators[index - 1] !== '||') ? this.run(next) : passed),
          true,
        );
      case 'Pipeline': {
        const passed = node.commands.map((part) => (node.commands.length > 1 ? this.fork() : this).run(part)).at(-1);
        return passed !== node.prefixes.some(({ type }) => type === 'Negation');
      }
      case 'If': {
        const branch = [node, ...node.elif].find(({ clause }) => this.run(clause))?.then ?? node.else;
        return !branch || this.run(branch);
      }
      case 'Subshell':
        return this.fork().run(node.body);
      case 'BraceGroup':
        return this.run(node.body);
      case 'Redirected':
        return this.run(node.command);
      case 'Command':
        return this.runCommand(node);
      default:
        return true;
    }
  }

  private fork(): Shell {
    return new Shell(this.folder, this.state, this.made, new Map(this.variables));
  }

  private runCommand({ name, args, prefix }: Command): boolean {
    for (const part of name ? args : prefix) {
      if (part.type === 'Assignment' && part.value.type === 'Word')
        this.variables.set(part.name, this.value(part.value));
    }
    const words = [name, ...args].flatMap((word) => (word?.type === 'Word' ? this.value(word) : []));
    const [program, ...rest] = words.slice(['builtin', 'command'].includes(words[0] ?? '') ? 1 : 0);
    const operands = rest.filter((word) => !/^-./.test(word));
    if (program === 'cd') return this.enter(operands[0] === '-' ? this.previous : (operands[0] ?? '~'));
    if (program === 'popd') return this.enter(this.stack.pop());
    if (program === 'pushd') return this.stack.push(this.folder) > 0 && this.enter(operands[0]);
    if (program === 'mkdir') this.made.push(...operands.map((operand) => this.resolve(operand)));
    if ((program === 'test' || program === '[') && /^-[def]$/.test(rest[0] ?? '')) {
      const path = this.resolve(rest[1] ?? '');
      return (rest[0] !== '-f' && this.isFolder(path)) || (rest[0] !== '-d' && this.state.files.kind(path) === 'file');
    }
    this.exited = program === 'exit' || (program === 'exec' && operands.length > 0);
    return program !== 'false';
  }

  private enter(written: string | undefined): boolean {
    const target = written !== undefined && this.resolve(written);
    if (!target || !this.isFolder(target)) return false;
    [this.previous, this.folder] = [this.folder, target];
    return true;
  }

  private resolve(written: string): string {
    const { files } = this.state;
    const path = absolutePath(written, { home: files.home, project: this.folder });
    const [, parent = '', pattern] = /^(.*\/)([^/]*\*[^/]*)$/.exec(path) ?? [];
    const found = pattern && files.list(parent).find((name) => fitsWildcard(pattern, name));
    return found ? parent + found : path;
  }

  private isFolder(path: string): boolean {
    const { files, seenFiles, additionalDirectories } = this.state;
    const holds = (inner: string) => pathWithin(path, inner) !== undefined;
    // A scenario says nothing of the machine's own folders.
    const isForeign = !isInWorkspace(path, this.state) && pathWithin(files.home, path) === undefined;
    return (
      isForeign ||
      files.kind(path) === 'folder' ||
      [files.project, ...additionalDirectories, ...this.made].some(holds) ||
      seenFiles.some((file) => file !== path && holds(file))
    );
  }

  private value(word: Word): string {
    const partValue = (part: WordPart): string => {
      if (part.type === 'DoubleQuoted') return part.parts.map(partValue).join('');
      if (/^\$(\(pwd\)|PWD|\{PWD\})$/.test(part.text)) return this.folder;
      if (part.text === '$(git rev-parse --show-toplevel)') return this.state.files.project;
      return 'value' in part ? part.value : (this.variables.get(part.text.replace(/^\$\{?|\}$/g, '')) ?? part.text);
    };
    return word.parts?.map(partValue).join('') ?? word.value;
  }
}

/** The folder stays where a line fails, and goes back to the project where a line ends outside the workspace. */
export function afterShellLine<State extends ShellState>(source: string, state: State, carriesOver: boolean): State {
  const madeFolders = [...state.madeFolders];
  const shell = new Shell(state.cwd, state, madeFolders);
  const moves = shell.run(parse(source)) && !shell.exited && carriesOver && shell.folder !== state.cwd;
  if (!moves) return { ...state, madeFolders };
  const stays = !state.staysInProject && isInWorkspace(shell.folder, state);
  return { ...state, madeFolders, cwd: stays ? shell.folder : state.files.project };
}
