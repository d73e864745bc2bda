import { lineAt, type Passage } from './passage';

export interface VariableRead {
  passage: Passage;
  name: string;
  offset: number;
  /** The code has an answer for when it is not set. */
  optional: boolean;
  /** Python or JavaScript reads it, so it has to be in the environment. */
  fromEnvironment: boolean;
}

const ENVIRONMENT_READ =
  /(?:\b(?:process|Bun)\.env(?:\.|\[["'])|\benviron(?:\.get\(|\[)\s*["']|\b(?:getenv|Deno\.env\.get)\(\s*["'])(\w+)(?!\w|["']?\]?\s*=[^=])/g;
const DESTRUCTURED = /\{([\w\s,]+)\}\s*=\s*process\.env\b/g;
/** What follows the name: a default that is not empty, or an alternative. */
const HAS_FALLBACK = /^["']?\s*,\s*(?!["']{2})\S|^["']?(\s*,\s*["']{2})?[\])]?\s*(\|\||\?\?|or\b)\s*(?!["']{2})\S/;

function isTested(name: string, { code }: Passage): boolean {
  return new RegExp(`(-[nzdv] +"?\\$?\\{?|\\bif\\b[^\\n$]*(env\\.|["']))${name}\\b`).test(code);
}

export function variablesRead(passage: Passage): VariableRead[] {
  const { code, shell } = passage;
  const inShell = shell.reads
    .filter(({ name }) => /^[A-Za-z_]\w*$/.test(name))
    .map(({ name, offset, fallback }) => ({ name, offset, optional: Boolean(fallback), fromEnvironment: false }));
  const inProgram = [...code.matchAll(ENVIRONMENT_READ)].map(({ 0: read, 1: name = '', index: offset }) => {
    const isAlternative = /(\|\||\?\?|\bor)\s*(os\.)?$/.test(code.slice(Math.max(0, offset - 30), offset));
    const optional = isAlternative || HAS_FALLBACK.test(code.slice(offset + read.length, offset + read.length + 80));
    return { name, offset, optional, fromEnvironment: true };
  });
  const destructured = [...code.matchAll(DESTRUCTURED)].flatMap(({ 1: list = '', index: offset }) =>
    (list.match(/\w+/g) ?? []).map((name) => ({ name, offset, optional: false, fromEnvironment: true })),
  );
  return [...inShell, ...inProgram, ...destructured].map((read) => ({ ...read, passage }));
}

/** Whether the code copes without the variable: by a default, by a test, or since it is itself the default of another. */
export function isOptional({ passage, name, offset, optional }: VariableRead): boolean {
  if (optional || isTested(name, passage)) return true;
  const line = lineAt(passage, offset);
  const [, holder] = /(\w+)\s*=\s*"?(\$\{|os\.|process\.)/.exec(line) ?? [];
  const isHolderTested = holder && new RegExp(`(-[nzd] +"?\\$\\{?|\\bif \\(?(not |!)?)${holder}\\b`).test(passage.code);
  return Boolean(isHolderTested) || new RegExp(`:-"?\\$\\{?${name}\\b`).test(line);
}

/** Whether the code gives the variable a value of its own, and not only `${NAME:-}`. */
export function setsVariable(name: string, code: string): boolean {
  const assignment = `(?<![\\w$-])${name}(\\[[^\\]]*\\])?\\+?=(?!"?\\$\\{${name}:?-\\}"?\\s)|\\$\\{${name}:?=`;
  const byCommand = `\\b(read|for|mapfile|readarray|printf -v|getopts|local|declare)\\b[^\\n$;]*\\b${name}\\b`;
  const byRead = `\\bread\\b[^\\n;<]* ${name}\\b`;
  const inProgram = `(env\\.${name}|env(iron)?\\[["']${name}["']\\])\\s*=[^=]`;
  return new RegExp([assignment, byCommand, byRead, inProgram].join('|')).test(code);
}
