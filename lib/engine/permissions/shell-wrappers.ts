// Programs that start another, and how far each kind of rule sees through them.
import type { ShellWord } from './shell-words';

interface Wrapper {
  /** Everything between its name and the program, each word followed by a space. Allow rules see through this form. */
  harmless?: RegExp;
  /** Where the runtime knows only some forms, those beside the harmless one. */
  known?: RegExp;
  /** Flags that take the next word as their value. */
  valueFlags?: string;
  /** How many words stand between its flags and the program. */
  operands?: number;
  /** The flag whose value is a command line. */
  scriptFlag?: string;
}

const NOTHING = /^$/;
const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    timeout: {
      harmless:
        /^((--(foreground|preserve-status|verbose)|-v|--(signal|kill-after)[= ]\S+|-[sk] ?\S+) )*[\d.]+[smhd]? $/,
      known: /^-- [\d.]+[smhd]? $/,
      valueFlags: '-s -k --signal --kill-after',
      operands: 1,
    },
    nice: { harmless: /^(-n -?\d+ |-\d+ )?$/, known: /^-- $/, valueFlags: '-n' },
    stdbuf: { harmless: /^(-[ioe]\w+ )+$/, known: /^(--\w+=\w+ )+$/ },
    nohup: { harmless: NOTHING, known: /^-- $/ },
    time: { harmless: NOTHING, known: /^(-p |-- |\w+=\S* )+$/ },
    command: { harmless: /^(-p )?$/, known: /^-- $/ },
    builtin: { harmless: NOTHING },
    noglob: { harmless: NOTHING },
    env: { valueFlags: '-u -C --unset --chdir', scriptFlag: '-S' },
    xargs: { valueFlags: '-n -I -P -d -L -a -E -s --max-args --max-procs' },
    sudo: { valueFlags: '-u -g -h -p -C -D -R -T -U --user --group' },
    doas: { valueFlags: '-u -C' },
    pkexec: { valueFlags: '--user' },
    flock: { valueFlags: '-w -E --timeout', operands: 1, scriptFlag: '-c' },
    script: { scriptFlag: '-c' },
    watch: { valueFlags: '-n --interval' },
    ionice: { valueFlags: '-c -n -p' },
    chrt: { operands: 1 },
    taskset: { operands: 1 },
    strace: { valueFlags: '-o -e -p -s' },
    ltrace: { valueFlags: '-o -e -p -s' },
    exec: { valueFlags: '-a' },
    nsenter: { valueFlags: '-t' },
    nocorrect: {},
    setsid: {},
    unshare: {},
  }),
);

const MAX_WRAPPERS = 10;

export const HARMLESS_VARIABLE = new RegExp(
  `^(${`NODE_ENV CI LANG LANGUAGE LC_(ALL|CTYPE|TIME) TZ TERM COLORTERM NO_COLOR FORCE_COLOR CLICOLOR(_FORCE)? CHARSET COLUMNS
  LINES LS_COLORS LSCOLORS GREP_COLORS? GCC_COLORS TIME_STYLE BLOCK_?SIZE RUST_(LOG|BACKTRACE) GO(OS|ARCH|EXPERIMENT)
  GO111MODULE CGO_ENABLED PYTHON(UNBUFFERED|DONTWRITEBYTECODE) PYTEST_(DEBUG|DISABLE_PLUGIN_AUTOLOAD) ANTHROPIC_API_KEY
  GIT_TERMINAL_PROMPT DEBIAN_FRONTEND`.replace(/\s+/g, '|')})$`,
);

export const valuesOf = (words: ShellWord[]) => words.map((word) => word.value);
export const baseName = (program: string) => program.replace(/^.*\/|\.exe$/gs, '');
const splitWord = ({ value }: ShellWord) => value.split(/\s+/).map((text) => ({ text, value: text }));

/** The command that a wrapper such as `timeout 5` starts. */
function wrapped([program, ...rest]: ShellWord[], onlyHarmless: boolean): ShellWord[] | undefined {
  const name = program?.value ?? '';
  const wrapper = WRAPPERS.get(onlyHarmless ? name : baseName(name));
  if (!wrapper) return undefined;
  const values = valuesOf(rest);
  const script =
    !onlyHarmless && values.includes(wrapper.scriptFlag ?? ' ') && rest[values.indexOf(wrapper.scriptFlag ?? '') + 1];
  if (script && (name !== 'env' || values[0] === '-S')) return splitWord(script);

  const valueFlags = wrapper.valueFlags?.split(' ') ?? [];
  let start = 0;
  while (/^-|^\w+=/.test(values[start] ?? '')) start += valueFlags.includes(values[start] ?? '') ? 2 : 1;
  start += wrapper.operands ?? 0;
  const between = values
    .slice(0, start)
    .map((value) => `${value} `)
    .join('');
  const isKnown = wrapper.harmless?.test(between) || (!onlyHarmless && (wrapper.known?.test(between) ?? true));
  if (!onlyHarmless) while (/^\w+=/.test(values[start] ?? '')) start++;
  const [inner, ...args] = rest.slice(start);
  if (!isKnown || !inner) return undefined;
  return name === 'watch' ? [...splitWord(inner), ...args] : [inner, ...args];
}

/** A command as written, then with one wrapper after another taken off. */
export function unwrappings(words: ShellWord[], onlyHarmless = false): ShellWord[][] {
  const forms = [words];
  let inner = wrapped(words, onlyHarmless);
  while (inner && forms.length <= MAX_WRAPPERS) {
    forms.push(inner);
    inner = wrapped(inner, onlyHarmless);
  }
  return forms;
}

/** The words of the program that does the work, behind harmless wrappers. */
export function innerWords(words: ShellWord[]): ShellWord[] {
  return unwrappings(words, true).at(-1) ?? words;
}

/** The same behind `env` and wrappers with a folder too, which is how far the checks of paths see. */
export function fileWords(words: ShellWord[]): ShellWord[] {
  const passes = (form: ShellWord[]) => {
    const name = baseName(form[0]?.value ?? '');
    return name === 'env' || WRAPPERS.get(name)?.harmless;
  };
  const forms = unwrappings(words);
  return forms.find((form) => !passes(form)) ?? forms.at(-1) ?? words;
}
