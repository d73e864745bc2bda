// Why a command hook's script does not start.
import ignore from 'ignore';
import { shownPath } from '../../config/paths';
import type { ProjectFiles, RegisteredHook } from '../../config/types';
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { replacement } from '../quick-fix';
import { isRelative, type Script } from '../reading/script';
import type { Rule, Site } from '../rule';

/** The line that `/bin/sh` gets; the exec form has none. */
export function shellLine({ handler }: RegisteredHook): string {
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

const BUILD_FOLDER = /(^|\/)(dist|build|out|target)\//;

/** Whether a `.gitignore` in one of the folders above a file keeps it out of the repository. */
function isIgnored(shown: string, files: ProjectFiles): boolean {
  const steps = shown.split('/');
  return (
    !shown.startsWith('/') &&
    steps.some((_, depth) => {
      const patterns = files.read([files.project, ...steps.slice(0, depth), '.gitignore'].join('/'));
      return patterns !== undefined && ignore().add(patterns).ignores(steps.slice(depth).join('/'));
    })
  );
}

const missing: Rule = {
  id: 'script-missing',
  severity: 'error',
  inHook(site, { files }) {
    const { script } = site.source;
    if (!script || script.amongOthers || files.kind(script.path) || splitFile(site, files)) return undefined;
    const shown = shownPath(script.path, files);
    // The home folder is usually a throw-away one, and packages may just not be installed here.
    if (/^~\/|(^|\/)(node_modules|\.?venv)\//.test(shown)) return undefined;
    // A plugin's relative path names a file of whichever project uses the plugin.
    if (site.hook.pluginRoot && isRelative(script)) return undefined;
    const { block, forgivesMissingScript } = EVENTS[site.group.event];
    const effect =
      /^(python|sh$)/.test(script.interpreter ?? '') && block === 'blocks' && !forgivesMissingScript
        ? `${code(script.interpreter ?? '')} exits with code 2, which counts as a block`
        : 'the hook fails and checks nothing';
    if (!BUILD_FOLDER.test(shown) && !isIgnored(shown, files))
      return {
        message: `There is no file ${code(shown)}, so ${effect}.`,
        cure: 'Correct the path, or add the script.',
      };
    return {
      severity: 'warning',
      message: `${code(shown)} is not there. It is not kept in git, or is built. Wherever it is absent, ${effect}.`,
      cure: 'Build or install it in every checkout, before Claude Code starts.',
    };
  },
};

const notExecutable: Rule = {
  id: 'script-not-executable',
  severity: 'error',
  inHook({ source: { script } }, { files }) {
    if (!script || script.interpreter || script.text === undefined) return undefined;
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
    const isDirect = !script?.interpreter;
    const hasBom = isDirect && text.startsWith('\uFEFF#!');
    const hasCrlf = isDirect ? /^#!.*\r\n/.test(text) : script?.path.endsWith('sh') && text.includes('\r\n');
    if (!script || (!hasBom && !hasCrlf)) return undefined;
    return {
      message: `The script has ${hasBom ? 'a byte order mark' : 'Windows line ends'}, so it does not run as written on Linux and macOS.`,
      cure: 'Save it as UTF-8 without a byte order mark, with LF line ends.',
      location: { file: shownPath(script.path, files), line: 1 },
    };
  },
};

const runsUnderSh = ({ interpreter, text }: Script) =>
  interpreter ? interpreter === 'sh' : /^#!(\/bin\/|\/usr\/bin\/env )sh\n/.test(text ?? '');

const bashOnly: Rule = {
  id: 'bash-syntax-under-sh',
  severity: 'error',
  inHook({ hook, source: { script } }) {
    const shScript = script && runsUnderSh(script) ? (script.text ?? '') : '';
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

export const COMMAND_LINE_RULES = [unquotedPath, missing, notExecutable, lineEnds, bashOnly, unbracedVariable];
