// Names of tools that a script waits for, and that no call arrives under.
import { code } from '../../engine/words';
import { formerNames, TOOL_NAMES } from '../../protocol/tools';
import { replacement } from '../quick-fix';
import type { Rule } from '../rule';
import { admits, hasTool } from './common';

/** A name as code compares it: in quotes, after `=` in a shell's test, or as a pattern of `case`. */
const compared = (name: string) =>
  new RegExp(
    `(?<=(?:[=!]=|\\s=|\\bin|\\bcase|\\bincludes\\(|[[({,]) *\\\\?["'])${name}(?=\\\\?["'])|(?<=\\s[=!]?= |^\\s*["']?|\\bin ["']?|[|^]|\\^\\()${name}(?=["']?[|)$]| \\])`,
    'm',
  );

const neverSent: Rule = {
  id: 'tool-name-never-sent',
  severity: 'error',
  inHook({ group, source }, { files }) {
    if (!hasTool(group) || !source.code.includes('tool_name')) return undefined;
    const foldsCase = /lower|,,\}|nocasematch|\btr\b|downcase|casefold/i.test(source.code);
    for (const tool of TOOL_NAMES) {
      // A tool's name in lower case is too common a word, unless the hook is there for that tool alone.
      const names = [...formerNames(tool), ...(group.matcher === tool && !foldsCase ? [tool.toLowerCase()] : [])];
      for (const name of names.filter((one) => source.code.includes(one))) {
        const isTested =
          name === tool.toLowerCase()
            ? new RegExp(`(?<=tool\\w*\\W{0,4} [=!]?==? ["']?)${name}\\b`, 'i')
            : compared(name);
        const found = source.find(isTested);
        if (found?.match[0] !== name || !admits(group, tool) || compared(tool).test(source.fileCode)) continue;
        return {
          message: `\`tool_name\` is ${code(tool)}, never ${code(name)}, so this test never fits.`,
          cure: `Compare it with ${code(tool)}.`,
          location: found.location,
          quickFix: replacement(files, found.location, { find: isTested, replace: tool }),
        };
      }
    }
    return undefined;
  },
};

export const TOOL_NAME_RULES = [neverSent];
