// Scripts that look for their input where it is not.
import { code } from '../../engine/words';
import type { Passage } from '../reading/passage';
import { lineAt } from '../reading/passage';
import { baseName } from '../reading/script';
import { drainsStdin, ignoresStdin, PROGRAM_READS_STDIN, readsStdin } from '../reading/stdin';
import type { Rule } from '../rule';
import { hasTool, sitesSharing, streamsOf } from './common';

const READ_STDIN = {
  shell: '`input=$(cat)`, then `jq -r .tool_input.command <<< "$input"`',
  python: '`json.load(sys.stdin)`',
  javascript: "`JSON.parse(fs.readFileSync(0, 'utf8'))`",
  other: '`jq -r .tool_input.command` does',
};
export const readStdinCure = ({ language }: Passage) => `Read the JSON on stdin, as in ${READ_STDIN[language]}.`;

const PROGRAM_ARGUMENT = /\b(?:sys\.)?argv\[1:?\]|\b(?:process|Bun)\.argv(?:\[2\]|\.slice\(2\)|\b(?![.[]))/g;
/** An argument that is tested for a flag, or kept under a name such as `mode`, is an option for a run by hand. */
const OPTION =
  /["'= ]--?[a-z][\w-]*["']|^\W*(local |const |let )?\w*(mode|action|phase|type|verbose|debug|dir|root|level|flags?|opts?|options)\s*=/i;
const OWN_DEFAULT = /(\|\||\?\?|\belse) +(?!["']{2}|["']\{\}|None|\{\})\S/;

/** Where code first takes its first argument for the input. */
function argumentRead(passage: Passage): { written: string; offset: number } | undefined {
  const { language, shell } = passage;
  const isOption = (offset: number) => OPTION.test(lineAt(passage, offset));
  if (language !== 'shell') {
    const read = [...passage.code.matchAll(PROGRAM_ARGUMENT)].find(
      ({ 0: written, index }) =>
        written.includes('argv[1') === (language === 'python') &&
        !isOption(index) &&
        !OWN_DEFAULT.test(lineAt(passage, index)),
    );
    return read && { written: read[0], offset: read.index };
  }
  const takesOptions = /\bgetopts\b|\bset --|^\s*["']?--?[a-z][\w|-]*["']?\)|\$\{?1\S* ==? ["']?--?[a-z]/m.test(
    passage.code,
  );
  const mainGetsAll = shell.calls.some(({ program, args }) => program === 'main' && args[0] === '$@');
  const read = shell.reads.find(
    ({ name, inFunction, fallback = '', offset }) =>
      (name === '1' || (/^[@*]$/.test(name) && /\b(jq|grep)\b/.test(lineAt(passage, offset)))) &&
      (!inFunction || (inFunction === 'main' && mainGetsAll)) &&
      !/\w|\./.test(fallback) &&
      !isOption(offset),
  );
  return read && !takesOptions ? { written: `$${read.name}`, offset: read.offset } : undefined;
}

const asArgument: Rule = {
  id: 'input-as-argument',
  severity: 'error',
  inHook(site, project) {
    const { source, hook, group } = site;
    const [passage] = source.passages;
    if (hook.handler.type !== 'command' || !passage || (hook.handler.args && passage.inline)) return undefined;
    const read = argumentRead(passage);
    if (!read) return undefined;
    // Outside tool calls and prompts many a script has no use for the input.
    const needsInput = hasTool(group) || group.event === 'UserPromptSubmit';
    if (!needsInput && !/json|jq|input|payload|transcript|session/i.test(lineAt(passage, read.offset)))
      return undefined;
    const getsArguments = sitesSharing(site, project).some((other) => other.source.script?.args.length);
    if (getsArguments || readsStdin(source) || !source.complete) return undefined;
    return {
      message: `The runtime passes a hook no arguments, so ${code(read.written)} holds nothing, and the input goes unread.`,
      cure: readStdinCure(passage),
      location: passage.locate(read.offset),
    };
  },
  inRun(sighting) {
    const [written] =
      /\$1(?=: unbound variable)|sys\.argv\[1\](?=[\s\S]*^IndexError)/m.exec(streamsOf(sighting).stderr) ?? [];
    if (!written) return undefined;
    const { source } = sighting;
    const [passage] = source.passages;
    if (!passage || source.script?.args.length || (written === '$1' && !ignoresStdin(source))) return undefined;
    return {
      message: `The runtime passes a hook no arguments, so the script fails at ${code(written)}.`,
      cure: readStdinCure(passage),
    };
  },
};

const READ_TO_END = /\bjson\.load\(sys\.stdin\)|\bsys\.stdin\.read\(\)|\breadFileSync\(\s*0\b/g;

/** The offset of a read of stdin that always comes after another. */
function secondRead(passage: Passage): number | undefined {
  if (passage.language !== 'shell') {
    // At the same depth, with no line between them that is less deep, both are on one path.
    const [first, second] = passage.code.matchAll(READ_TO_END);
    if (!first || !second) return undefined;
    const depth = lineAt(passage, first.index).search(/\S/);
    const between = passage.code.slice(first.index, second.index).split('\n').slice(1);
    const isOnOnePath = between.every((line) => !line.trim() || line.search(/\S/) >= depth);
    const isBranching = /^\s*(def|function|else|elif)\b|\b(if|else)\b.*stdin/m.test(
      [...between, lineAt(passage, first.index)].join('\n'),
    );
    return between.length > 0 && isOnOnePath && !isBranching ? second.index : undefined;
  }
  const { calls } = passage.shell;
  if (calls.some(({ program, stdin }) => program === 'exec' && stdin !== 'hook')) return undefined;
  const reads = calls.filter((call) => call.stdin === 'hook' && !call.inFunction && drainsStdin(call));
  const first = reads.findIndex((call) => !call.conditional);
  // `jq … || cat` falls back on a program that is there.
  return first < 0
    ? undefined
    : reads.slice(first + 1).find((call) => !/\|\|\s*$/.test(passage.code.slice(0, call.offset)))?.offset;
}

const usedUp: Rule = {
  id: 'stdin-used-up',
  severity: 'error',
  inHook({ source, hook }) {
    if (hook.handler.type !== 'command') return undefined;
    for (const passage of source.passages) {
      const fedItsCode = passage.shell.calls.find(
        ({ program, args, hereDocument = '' }) =>
          /^(python|node)/.test(baseName(program)) &&
          (args[0] ?? '-') === '-' &&
          PROGRAM_READS_STDIN.test(hereDocument),
      );
      if (fedItsCode) {
        return {
          message: `The here-document is the stdin of ${code(fedItsCode.program)}, so the code in it finds no input there.`,
          cure: 'Pass the code with `-c` or `-e`, or move it into a file of its own.',
          location: passage.locate(fedItsCode.offset),
        };
      }
      const offset = secondRead(passage);
      if (offset === undefined) continue;
      return {
        message: 'Stdin has already been read to its end, so this second read gets nothing.',
        cure: `Read it once into a variable, as in ${READ_STDIN[passage.language]}.`,
        location: passage.locate(offset),
      };
    }
    return undefined;
  },
};

/** Behind a pipe, stdin is that pipe, which can be opened. */
const STREAM_PATH = /\/dev\/std(?:out|err)\b|\/dev\/stdin\b(?<!\|.*)/;

const streamDevice: Rule = {
  id: 'stream-opened-by-path',
  severity: 'warning',
  inHook({ hook, source }) {
    const found = hook.handler.type === 'command' && source.find(STREAM_PATH);
    if (!found) return undefined;
    const [path] = found.match;
    return {
      message: `On Linux a hook's streams are sockets, so opening ${code(path)} fails with "No such device or address".`,
      cure:
        path === '/dev/stdin'
          ? 'Read stdin itself: `$(cat)`, or `readFileSync(0)`.'
          : 'Write to the stream itself, as with `>&2`.',
      location: found.location,
    };
  },
};

export const INPUT_RULES = [asArgument, usedUp, streamDevice];
