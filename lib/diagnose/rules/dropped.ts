// What the runtime drops while it loads the configuration. The loader has found these already.
import type { ConfigProblem, ProjectFiles } from '../../config/types';
import { escapeRegExp, NEARBY, replacement } from '../quick-fix';
import type { Rule } from '../rule';

function quickFixFor({ code, rename, location }: ConfigProblem, files: ProjectFiles) {
  if (rename) {
    const key = new RegExp(`(?<!\\w)${escapeRegExp(rename.from)}(?=["']?\\s*:)`);
    return replacement(files, location, { find: key, replace: rename.to, distances: NEARBY });
  }
  if (code !== 'matcher-not-string') return undefined;
  // With an escape or a flag, the RegExp and the string would not mean the same.
  return replacement(files, location, { find: /matcher: \/([^/\\']+)\/(?![a-z])/, replace: "matcher: '$1'" });
}

function fromProblems(id: string, severity: Rule['severity']): Rule {
  return {
    id,
    severity,
    inProject: ({ config, files }) =>
      config.problems
        .filter((problem) => problem.code === id)
        .map((problem) => {
          const { message, fix, location, quirk } = problem;
          return { message, cure: fix, location, quirk, quickFix: quickFixFor(problem, files) };
        }),
  };
}

const ERRORS = [
  'syntax-error',
  'bad-entry-drops-file',
  'bad-entry',
  'bad-setting',
  'event-outside-hooks',
  'unknown-event',
  'repeated-key',
  'matcher-not-string',
  'malformed-callbacks',
  'managed-hooks-dropped',
  'plugin-missing',
  'plugin-invalid',
  'plugin-dependency',
  'agent-hooks-dropped',
  'frontmatter-not-read',
];
const WARNINGS = [
  'ignored-key',
  'once-ignored',
  'hooks-disabled',
  'source-not-loaded',
  'untrusted-allow',
  'plugin-off',
  'hooks-not-built',
];

const unregisteredCallback: Rule = {
  id: 'callback-not-registered',
  severity: 'warning',
  inProject: ({ trace }) =>
    trace.loneCallbacks.map(({ name, location }) => ({
      message: `\`${name}\` looks like a hook, but no exported \`hooks\` holds it and no call of \`query()\` was seen with it, so Hooklab does not run it.`,
      cure: `Add \`export const hooks = { PreToolUse: [{ hooks: [${name}] }] }\`, with the event that it is for.`,
      location,
    })),
};

export const DROPPED_RULES: Rule[] = [
  ...ERRORS.map((id) => fromProblems(id, 'error')),
  ...WARNINGS.map((id) => fromProblems(id, 'warning')),
  unregisteredCallback,
];
