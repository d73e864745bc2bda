import { refuse } from '../interruptions';
import { readOperand } from '../operands';
import type { Process, Program } from '../process';
import type * as JqBundle from './jq-bundle';

const LONG: Record<string, string> = {
  '--compact-output': '-c',
  '--exit-status': '-e',
  '--from-file': '-f',
  '--join-output': '-j',
  '--monochrome-output': '-M',
  '--null-input': '-n',
  '--raw-input': '-R',
  '--raw-output': '-r',
  '--slurp': '-s',
  '--sort-keys': '-S',
};
const PASSED_ON = /^(-[cenRsSM]|--tab|--unbuffered)$/;

interface Call {
  /** The flags that jq itself gets. */
  passed: string[];
  /** Those that are carried out here. */
  own: Set<string>;
  operands: string[];
}

/** The library gives jq no files, so they are read here. Undefined where one is missing. */
async function readCall(process: Process): Promise<Call | undefined> {
  const call: Call = { passed: [], own: new Set(), operands: [] };
  const rest = [...process.args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (/^--(arg|argjson|rawfile)$/.test(word) && rest.length >= 2) {
      const [name = '', given = ''] = rest.splice(0, 2);
      const value = word === '--rawfile' ? await readOperand(process, given) : given;
      if (value === undefined) return undefined;
      call.passed.push(word.replace('rawfile', 'arg'), name, value);
    } else if (/^-[a-zA-Z]{2,}$/.test(word)) rest.unshift(...[...word.slice(1)].map((letter) => `-${letter}`));
    else if (Object.hasOwn(LONG, word)) rest.unshift(LONG[word] ?? '');
    else if (/^-[rjf]$/.test(word)) call.own.add(word);
    else if (PASSED_ON.test(word)) call.passed.push(word);
    else if (/^-./.test(word)) refuse(`\`jq ${word}\``);
    else call.operands.push(word);
  }
  return call;
}

/** The library trims what jq prints, which would spoil raw text. So jq prints JSON, and strings are unquoted here. */
function formatOutput(json: string, own: Set<string>): string {
  const lines = json === '' ? [] : json.split('\n');
  const isRaw = own.has('-r') || own.has('-j');
  const endsValue = (line: string) => !/^(\s|[[{]$)/.test(line);
  return lines
    .map(
      (line) =>
        (isRaw && line.startsWith('"') ? JSON.parse(line) : line) + (own.has('-j') && endsValue(line) ? '' : '\n'),
    )
    .join('');
}

function withEnvironment(filter: string, env: Process['env']): string {
  if (/^\s*(import|include) /.test(filter)) refuse('modules of jq');
  if (!/\$ENV\b|(?<![.\w])env\b/.test(filter)) return filter;
  return `${JSON.stringify(env)} as $ENV | def env: $ENV; ${filter}`;
}

export const jq: Program = async (process) => {
  const { kit } = process.machine;
  const call = await readCall(process);
  if (!call) return 2;
  const [first = '.', ...files] = call.operands;
  const filter = call.own.has('-f') ? await readOperand(process, first) : first;
  if (filter === undefined) return 2;

  const readsInput = !call.passed.includes('-n') || /\binputs?\b/.test(filter);
  const texts = [];
  for (const name of readsInput && files.length === 0 ? ['-'] : files) texts.push(await readOperand(process, name));

  const program = await (await kit.loadBundle<typeof JqBundle>('jq')).startJq(kit);
  const { stdout, stderr, exitCode } = program.raw(
    texts.join(''),
    withEnvironment(filter, process.env) || '.',
    call.passed,
  );
  process.stdout.write(formatOutput(stdout, call.own));
  if (stderr) process.stderr.write(`${stderr.replaceAll('(at /dev/stdin:', `(at ${files[0] ?? '<stdin>'}:`)}\n`);
  return texts.includes(undefined) ? 2 : exitCode;
};
