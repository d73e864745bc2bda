import type { Passage } from './passage';
import { startOf } from './script';

const PYTHON_LIBRARY = new Set(
  `__future__ argparse ast base64 collections contextlib dataclasses datetime difflib enum fcntl fnmatch functools glob
  hashlib io itertools json logging math os pathlib platform random re select shlex shutil signal socket sqlite3 string
  subprocess sys tempfile textwrap time traceback typing urllib uuid`.split(/\s+/),
);
const NODE_LIBRARY =
  /^(node:|@anthropic-ai\/|(fs|path|os|url|util|crypto|child_process|process|https?|readline)(\/|$))/;

/** Whether code brings in other code, which may read the hook's input or answer for it. */
export function loadsMore({ language, code, shell }: Passage): boolean {
  if (language === 'python') {
    const names = [...code.matchAll(/^[ \t]*(?:from (\S+) import|import (.+))/gm)].flatMap(([, from, list]) =>
      (from ?? list ?? '').split(',').map((name) => /\w*/.exec(name.trim())?.[0] ?? ''),
    );
    return names.some((name) => !PYTHON_LIBRARY.has(name));
  }
  if (language === 'javascript') {
    const loads = [
      ...code.matchAll(/\b(?:from|import)\s*['"]([^'"\n]*)|\b(?:require|import)\(\s*(?:['"]([^'"\n]*))?/g),
    ];
    return loads.some(([, from, called]) => !NODE_LIBRARY.test(from ?? called ?? ''));
  }
  if (language === 'other') return true;
  return shell.calls.some(({ program }) => program === 'source' || program === '.');
}

/** Whether a shell script hands over to another file. */
export function startsMore({ shell }: Passage): boolean {
  return shell.calls.some(({ program, args }) => program.startsWith('$') || startOf([program, ...args]));
}
