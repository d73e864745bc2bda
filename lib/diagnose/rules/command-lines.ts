// Why a command hook's script does not start.
import { shownPath } from '../../config/paths';
import type { ProjectFiles, RegisteredHook } from '../../config/types';
import { code } from '../../engine/words';
import { replacement } from '../quick-fix';
import type { Rule, Site } from '../rule';

/** The line that `/bin/sh` gets; the exec form has none. */
function shellLine({ handler }: RegisteredHook): string {
  return handler.type === 'command' && !handler.args && handler.shell !== 'powershell' ? handler.command : '';
}

/** Quoted text is not read by the outer shell. */
const outsideQuotes = (line: string) => line.replace(/\\.|'[^']*'|"(\\.|[^"\\])*"/g, '""');

/** The file that a path with a space was meant to name, of which the shell takes only the start. */
function splitFile({ hook, source: { script } }: Site, files: ProjectFiles): string | undefined {
  if (!script || script.text !== undefined) return undefined;
  const lastPiece = script.written.split('/').at(-1) ?? '';
  const words = shellLine(hook).split(`/${lastPiece} `)[1]?.split(' ') ?? [];
  const candidates = words.map((_, index) => [script.path, ...words.slice(0, index + 1)].join(' '));
  return candidates.find((path) => files.kind(path) === 'file');
}

const unquotedPath: Rule = {
  id: 'unquoted-path',
  severity: 'warning',
  inHook(site, { files }) {
    const meant = splitFile(site, files);
    if (meant) {
      const message = `The shell splits the path of ${code(shownPath(meant, files))} at its space, so the script never starts.`;
      return { severity: 'error', message, cure: 'Put the path in double quotes.' };
    }
    const [variable] =
      /(?<!=)\$\{?CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)\b\}?/.exec(outsideQuotes(shellLine(site.hook))) ?? [];
    if (!variable) return undefined;
    const { location } = site.hook.origin;
    const change = { find: variable, replace: `\\"${variable}\\"`, title: 'Quote the variable' };
    return {
      message: `${code(variable)} has no quotes, so the script never starts where that folder's path has a space.`,
      cure: `Write ${code(`"${variable}"`)}.`,
      quickFix: location?.file.endsWith('.json') ? replacement(files, location, change) : undefined,
    };
  },
};

const relativePath: Rule = {
  id: 'relative-script-path',
  severity: 'warning',
  inHook({ hook, source: { script } }, { files }) {
    if (!script || /^[/~$]/.test(script.written) || /\bcd /.test(hook.signature)) return undefined;
    const root = hook.origin.source === 'plugin' ? '${CLAUDE_PLUGIN_ROOT}' : '${CLAUDE_PROJECT_DIR}';
    const inner = script.written.replace(/^\.\//, '');
    const { location } = hook.origin;
    const isCertain = script.text !== undefined && !hook.pluginRoot && /^[\w ./-]+$/.test(shellLine(hook));
    const change = { find: script.written, replace: `\\"${root}\\"/${inner}`, title: 'Start from the project' };
    return {
      message: `${code(script.written)} is relative to the current folder, so the script is not found once Claude has changed folder.`,
      cure: `Write ${code(shellLine(hook) ? `"${root}"/${inner}` : `${root}/${inner}`)}.`,
      quickFix: isCertain && location?.file.endsWith('.json') ? replacement(files, location, change) : undefined,
    };
  },
};

const missing: Rule = {
  id: 'script-missing',
  severity: 'error',
  inHook(site, { files }) {
    const { script } = site.source;
    if (!script || script.amongOthers || files.kind(script.path) || splitFile(site, files)) return undefined;
    const shown = shownPath(script.path, files);
    // The home folder is usually a throw-away one, and packages may just not be installed here.
    if (/^~\/|(^|\/)(node_modules|\.venv)\//.test(shown)) return undefined;
    const effect = /\bpython/.test(site.hook.signature)
      ? 'Python then exits with code 2, which counts as a block'
      : 'The hook fails and checks nothing';
    return { message: `There is no file ${code(shown)}. ${effect}.`, cure: 'Correct the path, or add the script.' };
  },
};

const notExecutable: Rule = {
  id: 'script-not-executable',
  severity: 'error',
  inHook({ source: { script } }, { files }) {
    if (!script?.direct || script.text === undefined) return undefined;
    if (files.isExecutable?.(script.path) ?? script.text.startsWith('#!')) return undefined;
    return {
      message: `${code(shownPath(script.path, files))} is not executable, so it never starts and checks nothing.`,
      cure: 'Start it with a `#!` line, and run `chmod +x` on it.',
    };
  },
};

const lineEnds: Rule = {
  id: 'script-line-ends',
  severity: 'error',
  inHook({ source: { script } }, { files }) {
    const text = script?.text ?? '';
    const hasBom = script?.direct && text.startsWith('\uFEFF#!');
    const hasCrlf = script?.direct ? /^#!.*\r\n/.test(text) : script?.path.endsWith('sh') && text.includes('\r\n');
    if (!script || (!hasBom && !hasCrlf)) return undefined;
    return {
      message: `The script has ${hasBom ? 'a byte order mark' : 'Windows line ends'}, so it does not run as written on Linux and macOS.`,
      cure: 'Save it as UTF-8 without a byte order mark, with LF line ends.',
      location: { file: shownPath(script.path, files), line: 1 },
    };
  },
};

const bashOnly: Rule = {
  id: 'bash-syntax-under-sh',
  severity: 'error',
  inHook({ hook, source: { script } }) {
    const shScript = script?.direct && script.text?.startsWith('#!/bin/sh\n') ? script.text : '';
    const text = outsideQuotes(`${shellLine(hook)}\n${shScript.replace(/^\s*#.*/gm, '')}`);
    const [syntax] = /(?<![^\s;(])\[\[(?=\s)|<<<|<\(|(?<=^|; |&& )source(?= )/m.exec(text) ?? [];
    return (
      syntax !== undefined && {
        message: `${code(syntax)} is bash syntax, but \`/bin/sh\` runs this, even with \`"shell": "bash"\`. Where that is dash, as on Debian and Ubuntu, it fails.`,
        cure: 'Move the code into a script that starts with `#!/bin/bash`.',
      }
    );
  },
};

const unbracedVariable: Rule = {
  id: 'exec-form-variable',
  severity: 'error',
  inHook({ hook }, { files }) {
    const isExecForm = hook.handler.type === 'command' && hook.handler.args && !hook.handler.args.includes('-c');
    const [written, name] = (isExecForm && /\$(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT))\b/.exec(hook.signature)) || [];
    if (!written) return undefined;
    return {
      message: `With \`args\` there is no shell, and only the spelling with braces is filled in, so ${code(written)} stays as it is.`,
      cure: `Write \`\${${name}}\`.`,
      quickFix: replacement(files, hook.origin.location, {
        find: written,
        replace: `\${${name}}`,
        distances: [0, 1, 2],
      }),
    };
  },
};

export const COMMAND_LINE_RULES = [
  unquotedPath,
  relativePath,
  missing,
  notExecutable,
  lineEnds,
  bashOnly,
  unbracedVariable,
];
