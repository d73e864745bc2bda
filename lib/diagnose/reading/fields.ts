// Follows the hook's input through variables, to list the fields that the code takes from it.
import { lineAt, type Passage } from './passage';
import type { ShellCall } from './shell';
import { drainsStdin, jqFilter, PROGRAM_READS_STDIN } from './stdin';

export interface FieldRead {
  passage: Passage;
  /** From the top of the input, such as `['tool_input', 'command']`. */
  path: string[];
  offset: number;
  /** The line or jq filter that it stands in, with any default or alternative. */
  statement: string;
  /** The variable that gets it. */
  holder?: string;
}

/** The variables that hold the input or a part of it, each with the path to that part. */
type Holders = Map<string, string[]>;

/** Where in the input the text that a call reads lies; undefined where it is something else. */
function sourceOf({ stdin, feed = '', inFunction }: ShellCall, holders: Holders): string[] | undefined {
  if (stdin === 'hook') return inFunction && inFunction !== 'main' ? undefined : [];
  if (/^cat( -)?$/.test(feed)) return [];
  const [, name = ''] = /^(?:echo |printf (?:-- )?["']?%s(?:\\n)?["']? )?"?\$\{?(\w+)\}?"?( 2>\S+)?$/.exec(feed) ?? [];
  return holders.get(name);
}

function jqReads(passage: Passage): FieldRead[] {
  const holders: Holders = new Map();
  return passage.shell.calls.flatMap((call) => {
    const base = sourceOf(call, holders);
    const filter = jqFilter(call);
    const { assignedTo: holder } = call;
    const isWhole = call.program === 'cat' && drainsStdin(call) && !lineAt(passage, call.offset).includes('| ');
    if (holder && base && isWhole) holders.set(holder, base);
    else if (holder && !(call.program === 'echo' && call.conditional)) holders.delete(holder);
    if (!base || filter === undefined || /\b(def|any|all|map|reduce|with_entries)\b/.test(filter)) return [];

    // After a pipe, paths start from something else. A `select` passes on what it gets.
    const [start = ''] = filter
      .replace(/"(\\[^(]|[^"\\])*"/g, '""')
      .replace(/^(\.\w+) *\| *(?=\.\w+[^.]*$)/, '$1')
      .split(/(?<!select\([^|]*\)\s*)\|/);
    const paths = [...start.matchAll(/(?<![\w\])$?".])(?:\.[A-Za-z_]\w*\??)+/g)].map(([path]) => [
      ...base,
      ...(path.match(/\w+/g) ?? []),
    ]);
    if (holder && paths[0] && paths.length === 1 && !filter.includes('|')) holders.set(holder, paths[0]);
    return paths.map((path) => ({ passage, path, offset: call.offset, statement: filter, holder }));
  });
}

const KEY = String.raw`\??\.get\(\s*\\?["'](\w+)\\?["'](?:\s*,(?:[^()]|\(\))*)?\)(?: or \{\}\))?|(?:\?\.)?\[\\?["'](\w+)\\?["']\]|\??\.(\w+)\b(?!\()`;
const PARSED = /\b(\w+)(?:: *[\w[\], .|]+)? *= *(?:await )?(?:json\.loads?|JSON\.parse)\((.*)/g;
const SURE_KEYS = String.raw`(?:\??\.|\.get\(["']|\[["'])(?:tool_input|tool_response|hook_event_name|toolInput)\b`;

function isFromStdin(expression: string, code: string): boolean {
  if (PROGRAM_READS_STDIN.test(expression) || /stdin/i.test(expression)) return true;
  const [, name] = /^(?:Buffer\.concat\()?(\w+)\b(?!\()/.exec(expression) ?? [];
  if (!name) return false;
  const filled = `\\b${name} = .*(stdin|Stdin|readFileSync\\(0)|stdin[\\s\\S]{0,200}\\b${name}( \\+= |\\.push\\()`;
  return new RegExp(filled).test(code);
}

/** A name that also holds other things tells nothing. */
function isReused(name: string, code: string): boolean {
  const values = code.match(
    new RegExp(`(?<![.\\w])${name} = (?!\\{\\}|None|null).*|\\bfor \\(?(const )?${name}\\b`, 'g'),
  );
  return new Set(values).size > 1;
}

function rootsOf({ code }: Passage, isCallback: boolean): string[] {
  const parsed = [...code.matchAll(PARSED)].filter(([, , from = '']) => isFromStdin(from, code));
  const known = [...code.matchAll(new RegExp(`(?<![.\\w])([A-Za-z_]\\w*)${SURE_KEYS}`, 'g'))];
  const parameter = isCallback ? /^.*?(?:function|def|async|=) *\w* *\((\w+)/.exec(code) : null;
  const names = [...parsed, ...known, ...(parameter ? [parameter] : [])].map(([, name = '']) => name);
  return [...new Set(names)].filter((name) => !isReused(name, code));
}

function readsFrom(passage: Passage, pattern: string, base: string[]): FieldRead[] {
  const { code } = passage;
  const chains = [...code.matchAll(new RegExp(`(?<![.\\w$/-])${pattern}(?<chain>(?:${KEY})+)(?<set> *=[^=])?`, 'g'))];
  const chained = chains.flatMap(({ groups, index: offset, 0: whole }): FieldRead[] => {
    if (groups?.set) return [];
    const keys = [...(groups?.chain ?? '').matchAll(new RegExp(KEY, 'g'))].map(([, a, b, c]) => a ?? b ?? c ?? '');
    const statement = lineAt(passage, offset);
    const isWholeValue = /^( (\|\||\?\?|or) \S+)?( as \w+)?;?\s*$/.test(statement.split(whole)[1] ?? '');
    const [, holder] = /(\w+) = \(?$/.exec(code.slice(Math.max(0, offset - 60), offset)) ?? [];
    return [{ passage, path: [...base, ...keys], offset, statement, holder: isWholeValue ? holder : undefined }];
  });
  const patterns = [
    ...code.matchAll(
      new RegExp(`\\{([^{}]*(?:\\{\\}[^{}]*)*)\\} = ${pattern}(?<chain>(?:\\??\\.\\w+)*)(?![\\w([.])`, 'g'),
    ),
  ];
  const destructured = patterns.flatMap(({ 1: list = '', groups, index: offset, 0: statement }) =>
    [...list.matchAll(/(?:^|,)\s*(\w+)(?:\s*:\s*(\w+))?/g)].map(([, key = '', holder = key]) => {
      const path = [...base, ...(groups?.chain?.match(/\w+/g) ?? []), key];
      return { passage, path, offset, statement, holder };
    }),
  );
  return [...chained, ...destructured];
}

const PARSED_IN_PLACE = String.raw`(?:json\.load\(sys\.stdin\)|JSON\.parse\([\w.'"()]*readFileSync\(0[^()]*\)\))`;

function programReads(passage: Passage, isCallback: boolean): FieldRead[] {
  // Code inside a shell script may be fed anything.
  const isFedOther = passage.shell.calls.some(
    (call) => /^(python|node)/.test(call.program) && call.feed && !/input|payload|stdin|^cat$/i.test(call.feed),
  );
  if (isFedOther) return [];
  const direct = [...rootsOf(passage, isCallback), PARSED_IN_PLACE].flatMap((root) => readsFrom(passage, root, []));
  const holders: Holders = new Map();
  for (const { holder, path } of direct) {
    if (
      holder &&
      path.length === 1 &&
      path[0]?.startsWith('tool') &&
      !holders.has(holder) &&
      !isReused(holder, passage.code)
    )
      holders.set(holder, path);
  }
  return [...direct, ...[...holders].flatMap(([name, path]) => readsFrom(passage, name, path))];
}

const known = new WeakMap<Passage, FieldRead[]>();

export function fieldsRead(passage: Passage, isCallback: boolean): FieldRead[] {
  const reads = known.get(passage) ?? [...jqReads(passage), ...programReads(passage, isCallback)];
  known.set(passage, reads);
  return reads;
}
