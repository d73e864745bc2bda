/** `/bin/sh` is dash, as on the machine of the recordings. */
export type Dialect = 'bash' | 'dash';

const BASH_ONLY =
  /^(\[\[|builtin|declare|disown|function|let|mapfile|popd|pushd|readarray|select|shopt|source|typeset)$/;

/** The builtins and keywords that dash lacks. */
export function isBashOnly(name: string): boolean {
  return BASH_ONLY.test(name);
}
