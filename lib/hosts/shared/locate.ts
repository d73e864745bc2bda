import type { Callback, CallbackModule, SourceLocation } from '../../config/types';
import { isObject } from '../../protocol/json';
import { findRuns, outline, type Piece, type SourceFile, splitAtCommas } from './source-outline';

const DECLARING = ['const', 'let', 'var', 'function'];
const STATEMENT_STARTS = [...DECLARING, 'export', 'import', 'class', 'for', 'if', ';'];
const HOOK_WORDS =
  /^(HookCallback|\w*HookInput|\w*HookJSONOutput|hookSpecificOutput|hook_event_name|tool_name|tool_input|toolUseI[Dd]|systemMessage)$/;

type Locator = Pick<CallbackModule, 'locateCallback' | 'locateGroup'>;

/** Where a module declares a name, and where it uses one as an object's key. */
type Index = Record<'declarations' | 'keys', (name: string) => Piece[][]>;

// The cases of a file mostly share one module.
const INDEXES = new WeakMap<Piece[], Index>();

function indexOf(top: Piece[]): Index {
  const index = INDEXES.get(top) ?? {
    declarations: memoize((name) => findRuns(top, (level, at) => level[at]?.text === name && declares(level, at))),
    keys: memoize((name) => findRuns(top, (level, at) => level[at]?.text === name && level[at + 1]?.text === ':')),
  };
  INDEXES.set(top, index);
  return index;
}

/** Finds where the groups and callbacks of `options.hooks` are written. */
export function createLocator(sources: SourceFile[], options: unknown): Locator {
  const hooks = isObject(options) && isObject(options.hooks) ? options.hooks : {};
  const liveGroups = (event: string): unknown[] => (Array.isArray(hooks[event]) ? hooks[event] : []);
  const indexes = sources.map((source) => indexOf(outline(source)));
  const declaration = (name: string) => indexes.flatMap((index) => index.declarations(name))[0];

  /** The bracket that an expression is, or that the variable it names was given. */
  function literal(expression: Piece[] | undefined): Piece | undefined {
    const [first] = expression ?? [];
    if (!first || first.inside) return first;
    const declared = declaration(first.text) ?? [];
    return declared[declared.findIndex((piece) => piece.text === '=') + 1];
  }

  const writtenEvent = memoize((event) => {
    const keys = indexes.flatMap((index) => index.keys(event));
    const lists = keys.map((run) => ({ key: run[0], groups: splitAtCommas(literal(run.slice(2))) }));
    // Spreads and loops make the written list differ from the live one, and then only the event's line is sure.
    return lists.find((list) => list.groups.length === liveGroups(event).length) ?? { key: keys[0]?.[0], groups: [] };
  });

  function groupEntry(event: string, index: number, key: string): Piece[] | undefined {
    return splitAtCommas(literal(writtenEvent(event).groups[index])).find((entry) => entry[0]?.text === key);
  }

  function locateGroup(event: string, index: number): SourceLocation | undefined {
    const { key, groups } = writtenEvent(event);
    return (groupEntry(event, index, 'matcher')?.[0] ?? groups[index]?.[0] ?? key)?.location;
  }

  function locateRegistration(callback: Callback): SourceLocation | undefined {
    for (const event of Object.keys(hooks)) {
      for (const [index, group] of liveGroups(event).entries()) {
        const live: unknown[] = isObject(group) && Array.isArray(group.hooks) ? group.hooks : [];
        if (!live.includes(callback)) continue;
        const written = splitAtCommas(literal(groupEntry(event, index, 'hooks')?.slice(2)));
        const element = written.length === live.length ? written[live.indexOf(callback)] : undefined;
        return element?.[0]?.location ?? locateGroup(event, index);
      }
    }
    return undefined;
  }

  /** A `canUseTool` that is written in the options themselves, as a property or a method. */
  function locateOption(callback: Callback): SourceLocation | undefined {
    if (!isObject(options) || options.canUseTool !== callback) return undefined;
    const isKey = (level: Piece[], at: number) =>
      level[at]?.text === 'canUseTool' && [':', '('].includes(level[at + 1]?.text ?? '');
    return sources.flatMap((source) => findRuns(outline(source), isKey))[0]?.[0]?.location;
  }

  return {
    locateGroup,
    locateCallback: (callback) =>
      declaration(callback.name)?.[0]?.location ?? locateRegistration(callback) ?? locateOption(callback),
  };
}

/** Top-level functions that take arguments, speak of hooks, and are used nowhere in the module. */
export function findLoneCallbacks(source: SourceFile): CallbackModule['loneCallbacks'] {
  const top = outline(source);
  return top.flatMap((name, at) => {
    if (!declares(top, at) || name.inside) return [];
    const rest = top.slice(at + 1);
    const length = rest.findIndex((piece) => STATEMENT_STARTS.includes(piece.text) && !isInitializer(rest, piece));
    const statement = length < 0 ? rest : rest.slice(0, length);
    const isFunction =
      top[at - 1]?.text === 'function' || statement.some(({ text }) => text === '=>' || text === 'function');
    const isCalled = findRuns(
      top,
      (level, index) => level[index]?.text === name.text && level[index + 1]?.text === '(',
    ).some(([use]) => use !== name);
    return isFunction && !isCalled && looksLikeHook(statement) ? [{ name: name.text, location: name.location }] : [];
  });
}

/** Whether `piece` is the `function` of `= function` or `= async function`. */
function isInitializer(pieces: Piece[], piece: Piece): boolean {
  const before = pieces.slice(0, pieces.indexOf(piece)).findLast(({ text }) => text !== 'async');
  return piece.text === 'function' && before?.text === '=';
}

function looksLikeHook(statement: Piece[]): boolean {
  const firstParameter = statement.find((piece) => piece.text === '(')?.inside?.[0]?.text ?? '';
  const words = findRuns(statement, (level, at) => HOOK_WORDS.test(level[at]?.text ?? ''));
  return /^_?input/.test(firstParameter) || words.length > 0;
}

function declares(level: Piece[], at: number): boolean {
  return DECLARING.includes(level[at - 1]?.text ?? '');
}

function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}
