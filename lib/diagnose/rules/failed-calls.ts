// PostToolUse hooks that want to know whether a call failed.
import { toolOf } from '../../engine/trace';
import { escapeRegExp } from '../quick-fix';
import { type FieldRead, fieldsRead } from '../reading/fields';
import type { Rule, Site } from '../rule';
import { admits, isSameHook } from './common';

const EXIT_CODE = /^(exit_?(code|status)|return_?code)$/i;
const ERROR_FLAG = /^is_?error$/i;

/** Whether code asks a response of Bash how the command ended, which it does not say. */
export function isStatusField({ path: [top, field = ''] }: FieldRead, { group }: Site): boolean {
  if (group.event !== 'PostToolUse' || top !== 'tool_response' || !admits(group, 'Bash')) return false;
  return EXIT_CODE.test(field) || ERROR_FLAG.test(field) || (field === 'success' && group.matcher === 'Bash');
}

const LEAVES = /^[^\n]*?(&&|\|\||then|:|\)|\{)\s*(exit 0|exit\s*$|(sys|process)\.exit\(0?\)|return(\s*$| 0|;| \{\}))/m;

/** The outcome on which the code goes on to act. `either`: it takes a missing field for success, and that is right. */
export function waitsFor({ passage, path, holder, offset, statement }: FieldRead): 'success' | 'failure' | 'either' {
  const field = path[1] ?? '';
  const name = escapeRegExp(holder ?? field);
  const rest = passage.code.slice(offset);
  const comparison = `\\b${name}\\b[^\\n=!<>&|]{0,40}?(!==?|-ne|-gt|>|===?|-eq| =) *["']?(0|true|false)\\b`;
  const test =
    new RegExp(comparison, 'i').exec(rest) ?? new RegExp(`\\bif \\(?(not |!)?[^\\n]*?\\b${name}\\b()`).exec(rest);
  const assumesSuccess =
    /(\/\/|\?\?|\|\||\bor|,) *"?(0|false)\b/i.test(statement) || new RegExp(`\\{${name}:-0`).test(rest);
  if (!test) return assumesSuccess ? 'either' : ERROR_FLAG.test(field) ? 'failure' : 'success';

  const [, operator = '', value = ''] = test;
  const isNegated = /!|-ne|-gt|>|not/.test(operator);
  // Whether the test holds where the field is set, as a code other than 0 or as `true`.
  const holdsIfSet = /^(0|false)$/i.test(value) ? isNegated : !isNegated;
  const holdsOnFailure = holdsIfSet !== (field === 'success');
  const after = rest.slice(test.index + test[0].length);
  const leaving = LEAVES.exec(after.replace(/(then|:|\{)[ \t]*\n\s*/, '$1 ').split('\n')[0] ?? '');
  const actsIfHolds = !leaving || (leaving[1] === '||' && passage.language === 'shell');
  if (holdsOnFailure === actsIfHolds) return 'failure';
  return assumesSuccess || ERROR_FLAG.test(field) ? 'either' : 'success';
}

const FINDING = {
  message: 'PostToolUse fires only after a tool has succeeded, so this hook never sees a failed call.',
  cure: 'Register it on PostToolUseFailure, whose input has `error`.',
};

/** Words about the call itself, not about a check that the hook runs after it. */
const ADVISES_ON_FAILURE = /\b(it|that|command|tool|call) (has )?failed\b|\bretry(ing)?\b/i;
const RUNS_CHECKS = /\$\?|\b(subprocess|exec(File)?Sync|spawn(Sync)?|npx|npm|catch|except)\b|\bif !/;

const missesFailures: Rule = {
  id: 'failure-skips-post-tool-use',
  severity: 'warning',
  inHook(site, { sites }) {
    const { group, source, hook } = site;
    if (group.event !== 'PostToolUse') return undefined;
    const reads = source.passages.flatMap((passage) => fieldsRead(passage, hook.handler.type === 'callback'));
    const read = reads.find((one) => isStatusField(one, site));
    if (!read || waitsFor(read) !== 'failure') return undefined;
    const isThereToo = sites.some(
      (other) => other.group.event === 'PostToolUseFailure' && isSameHook(other.hook, hook),
    );
    const message = `The response of Bash has no \`${read.path[1]}\`. ${FINDING.message}`;
    return !isThereToo && { ...FINDING, message, location: read.passage.locate(read.offset) };
  },
  // The hook has no run to judge: what shows the mistake is a tool that failed with nobody listening.
  inSteps(project) {
    const { trace, sites } = project;
    const failed = trace.steps.flatMap(({ phases }) =>
      phases.flatMap((phase) => (phase.kind === 'tool' && phase.error && !phase.rejected ? toolOf(phase) : [])),
    );
    if (failed.length === 0 || sites.some(({ group }) => group.event === 'PostToolUseFailure')) return [];
    return sites
      .filter(({ group }) => group.event === 'PostToolUse' && failed.some((tool) => admits(group, tool)))
      .filter(({ source }) => ADVISES_ON_FAILURE.test(source.code) && !RUNS_CHECKS.test(source.code))
      .filter((site) => !missesFailures.inHook?.(site, project))
      .map(({ group, hook }) => ({ ...FINDING, groupId: group.id, hookId: hook.id, location: hook.origin.location }));
  },
};

export const FAILED_CALL_RULES = [missesFailures];
