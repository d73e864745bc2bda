// Answers that the runtime does not understand as they were meant.
import { code } from '../../engine/words';
import { isObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { COMMON_OUTPUT, SPECIFIC_OUTPUTS } from '../../protocol/outputs';
import { escapeRegExp, replacement } from '../quick-fix';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';
import { discardedAnswer } from './common';
import { snakeKeys } from './python';
import { STDOUT_RULES } from './stdout';

function fieldsOf(event: HookEvent): string[] {
  const outputs: Partial<Record<HookEvent, object>> = SPECIFIC_OUTPUTS;
  return Object.keys(outputs[event] ?? {});
}

function isNameAtTopLevel({ run }: Sighting): boolean {
  return run.output !== undefined && run.output.hookSpecificOutput === undefined;
}

/** The fields of an answer that the runtime skipped. */
function ignoredFields(sighting: Sighting): string[] {
  const { effects } = sighting;
  const fields = effects.filter((effect) => effect.quirk === 'misplaced-field-ignored').map((effect) => effect.part);
  // Under another event's name every field is skipped, and the name is the one mistake.
  return fields.includes('hookEventName') && !isNameAtTopLevel(sighting) ? [] : fields;
}

function atTopLevel(field: string, { group, source }: Site): Finding {
  return {
    message: `${code(field)} stands at the top level of the answer, where the runtime silently ignores it.`,
    cure: `Nest it: \`{ hookSpecificOutput: { hookEventName: "${group.event}", ${field}: … } }\`.`,
    location: source.find(new RegExp(`\\b${field}\\b`))?.location,
  };
}

const NESTED_ONLY = /\b(permissionDecision|additionalContext|updatedInput)\\?["']?\s*:/;

const notNested: Rule = {
  id: 'field-at-top-level',
  severity: 'error',
  quirk: 'misplaced-field-ignored',
  inHook(site) {
    const { source, group } = site;
    const field =
      source.complete && !source.fileCode.includes('hookSpecificOutput') && source.find(NESTED_ONLY)?.match[1];
    return field && fieldsOf(group.event).includes(field) ? atTopLevel(field, site) : undefined;
  },
  inRun(sighting) {
    const field = ignoredFields(sighting).find((name) => fieldsOf(sighting.group.event).includes(name));
    return field ? atTopLevel(field, sighting) : undefined;
  },
};

/** Code that is registered on two events cannot be given the name of one. */
function servesOneEvent({ group, source }: Site, { sites }: Project): boolean {
  return sites.every((other) => other.group.event === group.event || other.source.code !== source.code);
}

function lacksEventName(sighting: Sighting): boolean {
  const answer = discardedAnswer(sighting);
  const specific = answer?.kind === 'json' && isObject(answer.value) && answer.value.hookSpecificOutput;
  return isObject(specific) && specific.hookEventName === undefined;
}
const OPENING = /(\\?["']?)hookSpecificOutput\1\s*:\s*\{/;

function nameless(site: Site, project: Project): Finding {
  const { group, source } = site;
  const found = source.find(OPENING);
  const [opening = '', quote = ''] = found?.match ?? [];
  // Inside JSON the quotes would need escaping, and with several answers one fix is not enough.
  const isSimple = found?.location && !found.location.file.endsWith('.json') && source.code.split(opening).length === 2;
  const valueQuote = quote || (/\.[cm]?[jt]s$/.test(found?.location?.file ?? '') ? "'" : '"');
  const replace = `${opening} ${quote}hookEventName${quote}: ${valueQuote}${group.event}${valueQuote},`;
  return {
    message: '`hookSpecificOutput` lacks `hookEventName`, so the runtime discards the whole answer, a denial included.',
    cure: `Add \`hookEventName: "${group.event}"\` to it.`,
    location: found?.location,
    quickFix:
      isSimple && servesOneEvent(site, project)
        ? replacement(project.files, found.location, { find: opening, replace, title: 'Add `hookEventName`' })
        : undefined,
  };
}

const missingEventName: Rule = {
  id: 'missing-event-name',
  severity: 'error',
  quirk: 'invalid-output-passes',
  inHook: (site, project) =>
    site.source.complete &&
    OPENING.test(site.source.code) &&
    !site.source.fileCode.includes('hookEventName') &&
    nameless(site, project),
  inRun: (sighting, project) => lacksEventName(sighting) && nameless(sighting, project),
};

function misnamed(site: Site, project: Project): Finding {
  const { group, source } = site;
  const found = source.find(/(hookEventName\\?["']?\s*:\s*\\?["'])(\w+)/);
  const [written = '', start, name] = found?.match ?? [];
  const change = { find: written, replace: `${start}${group.event}`, title: `Name ${group.event}` };
  return {
    message: `The hook runs on ${group.event}, but its \`hookEventName\` names another event, so its answer is lost.`,
    cure: "Write the event that it runs on, or copy the input's `hook_event_name`.",
    location: found?.location,
    quickFix:
      name === group.event || !servesOneEvent(site, project)
        ? undefined
        : replacement(project.files, found?.location, change),
  };
}

const wrongEventName: Rule = {
  id: 'wrong-event-name',
  severity: 'error',
  quirk: 'wrong-event-name',
  inRun: (sighting, project) =>
    sighting.effects.some(({ part }) => part === 'hookEventName') &&
    !isNameAtTopLevel(sighting) &&
    misnamed(sighting, project),
};

const REQUEST_FINDING = {
  message: 'PermissionRequest takes only `decision.behavior`, so this answer is ignored and the user is asked.',
  cure: 'Answer `{ hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } }`, or "deny".',
  quirk: 'request-ignores-block',
} as const;
const VERDICT_FINDING = {
  message: 'The model of a prompt hook must answer with `ok`. A `decision` is discarded, and nothing is blocked.',
  cure: 'Do not ask for a `decision`. Ask for `{ "ok": false, "reason": "…" }`, or leave the format to the runtime.',
};

const wrongVocabulary: Rule = {
  id: 'wrong-vocabulary',
  severity: 'error',
  inHook({ group, hook: { handler }, source }) {
    if ('prompt' in handler) return /["'`]decision["'`]/.test(handler.prompt) && VERDICT_FINDING;
    const found = group.event === 'PermissionRequest' && source.complete && source.find(/\bpermissionDecision\b/);
    return found && !source.fileCode.includes('behavior') && { ...REQUEST_FINDING, location: found.location };
  },
  inRun({ group, hook, run, effects }) {
    const reply = JSON.stringify(run.reply);
    if ('prompt' in hook.handler) return run.failure !== undefined && reply.includes('decision') && VERDICT_FINDING;
    const isIgnored = effects.some(({ quirk }) => quirk === 'request-ignores-block');
    return (
      group.event === 'PermissionRequest' && (isIgnored || reply.includes('permissionDecision')) && REQUEST_FINDING
    );
  },
};

const unknownField: Rule = {
  id: 'ignored-field',
  severity: 'warning',
  quirk: 'misplaced-field-ignored',
  inRun(sighting) {
    const { event } = sighting.group;
    const own = fieldsOf(event);
    const ignored = ignoredFields(sighting);
    const [field] = ignored;
    if (!field || ignored.some((name) => own.includes(name)) || snakeKeys(sighting).length > 0) return undefined;
    if (event === 'PermissionRequest' && field.startsWith('permissionDecision')) return undefined;
    const known = own.length > 0 ? `${event} takes ${own.map(code).join(', ')} inside \`hookSpecificOutput\`.` : '';
    return {
      message: `On ${event} the runtime silently ignores ${code(field)} where this answer puts it.`,
      cure: field in COMMON_OUTPUT ? 'Move it to the top level.' : `Remove it. ${known}`.trim(),
      location: sighting.source.find(new RegExp(escapeRegExp(field)))?.location,
      severity: /decision|behavior/i.test(field) ? 'error' : 'warning',
    };
  },
};

const invalidAnswer: Rule = {
  id: 'invalid-answer',
  severity: 'error',
  quirk: 'invalid-output-passes',
  inRun(sighting, project) {
    const { failure } = sighting.run;
    if (failure?.kind !== 'invalid-output') return undefined;
    const isExplained = [missingEventName, wrongEventName, wrongVocabulary, ...STDOUT_RULES].some((rule) =>
      rule.inRun?.(sighting, project),
    );
    return (
      !isExplained && {
        message: `${failure.message} The runtime discards all of it, a denial included.`,
        cure: 'Correct the answer. For no opinion, return `{}` or print nothing.',
      }
    );
  },
};

export const ANSWER_RULES = [notNested, missingEventName, wrongEventName, wrongVocabulary, unknownField, invalidAnswer];
