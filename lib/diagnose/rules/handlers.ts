// Handlers that are valid, but do not run or do not do what their options suggest.
import { fitsWildcard } from '../../engine/permissions/rule';
import { readMatcher } from '../../engine/select/matcher';
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import type { Rule } from '../rule';
import { refuses } from '../source';

const ASYNC_CURE = 'Remove `async`, so that the runtime waits for the answer.';

const asyncGuard: Rule = {
  id: 'async-guard',
  severity: 'error',
  quirk: 'async-decides-nothing',
  inHook: ({ group, hook: { handler }, source }) =>
    handler.type === 'command' &&
    handler.async === true &&
    !handler.asyncRewake &&
    EVENTS[group.event].guards !== undefined &&
    refuses(source) && {
      message: `This hook tries to refuse, but it is \`async\`, so ${EVENTS[group.event].guards?.what} goes ahead without waiting.`,
      cure: ASYNC_CURE,
    },
  inRun({ effects }) {
    const lost = effects.find(({ quirk, fate }) => quirk === 'async-decides-nothing' && fate === 'dropped');
    return lost && { message: `Beside \`async: true\` the runtime ignores ${code(lost.part)}.`, cure: ASYNC_CURE };
  },
};

const unsupported: Rule = {
  id: 'handler-not-supported',
  severity: 'error',
  inHook: ({ group: { event }, hook: { handler } }) =>
    handler.type !== 'callback' &&
    !EVENTS[event].handlers.includes(handler.type) && {
      message: `Hooks of type ${code(handler.type)} do not run on ${event}${EVENTS[event].unsupportedBlocks ? ', and block it instead' : ''}.`,
      cure: 'Use a `command` hook.',
    },
};

const neverFires: Rule = {
  id: 'callback-never-fires',
  severity: 'warning',
  inHook({ group, hook }, { sites }) {
    const row = EVENTS[group.event];
    const { callbacks } = row;
    if (!callbacks || hook.handler.type !== 'callback') return undefined;
    const found = (message: string, cure = 'Use a `command` hook in a settings file.') => ({
      message,
      cure,
      quirk: callbacks.quirk,
    });
    if (callbacks.when === 'never') return found(`The runtime never calls callbacks on ${group.event}.`);
    if (callbacks.when === 'beside-settings-hook') {
      const hasCompany = sites.some(
        (site) => site.group.event === group.event && site.hook.handler.type !== 'callback',
      );
      return !hasCompany && found(`Callbacks on ${group.event} fire only beside a settings hook, and there is none.`);
    }
    const matcher = readMatcher(group.matcher, row);
    if (matcher.reading === 'names' && matcher.names.every((name) => callbacks.values.includes(name))) return undefined;
    return found(
      `On ${group.event} the runtime calls callbacks only for ${callbacks.values.map(code).join(' and ')}.`,
      `Use a \`command\` hook in a settings file for the rest, or match ${code(callbacks.values.join('|'))}.`,
    );
  },
};

const unwatched: Rule = {
  id: 'file-not-watched',
  severity: 'warning',
  quirk: 'only-watched-files',
  inGroup(group, { sites }) {
    if (!EVENTS[group.event].watchesFiles) return undefined;
    const startsWatch = sites.some(
      (site) =>
        site.source.fileCode.includes('watchPaths') ||
        (site.group.event === group.event &&
          site.hook.handler.type !== 'callback' &&
          site.group.matcher?.split('|').some((name) => /^[^*+?^$()[\]\\]+$/.test(name))),
    );
    return (
      !startsWatch && {
        message: `Nothing starts a watch on any file, so ${group.event} never fires.`,
        cure: 'Name the files literally in the matcher of a settings hook, as in `.env|package.json`.',
      }
    );
  },
};

const onFailureIgnored: Rule = {
  id: 'on-failure-ignored',
  severity: 'warning',
  quirk: 'on-failure-ignored',
  inHook: ({ group, hook }) =>
    hook.onFailure === 'block' &&
    !EVENTS[group.event].onFailure && {
      message: `${group.event} ignores \`onFailure\`, so a crash or timeout of this hook blocks nothing.`,
      cure: 'Remove it, and let the hook catch its own errors and block.',
    },
};

const duplicate: Rule = {
  id: 'duplicate-loses-options',
  severity: 'warning',
  quirk: 'last-duplicate-wins',
  inHook({ group, hook }, { sites }) {
    if (hook.handler.type === 'callback' || (!hook.timeout && !hook.onFailure)) return undefined;
    const last = sites.findLast(
      (other) =>
        other.group.event === group.event &&
        (other.group.matcher === group.matcher || !other.group.matcher || !group.matcher) &&
        other.hook.origin.name === hook.origin.name &&
        other.hook.signature === hook.signature &&
        other.hook.if === hook.if,
    )?.hook;
    const lost = (['onFailure', 'timeout'] as const).find((key) => hook[key] && hook[key] !== last?.[key]);
    return (
      lost && {
        message: `The same hook is listed again in ${code(last?.origin.location?.file ?? 'other settings')}. Only that copy runs, so this ${code(lost)} is lost.`,
        cure: 'Remove one copy, or give both the same options.',
      }
    );
  },
};

const urlNotAllowed: Rule = {
  id: 'url-not-allowed',
  severity: 'error',
  inHook: ({ hook: { handler } }, { config }) =>
    handler.type === 'http' &&
    config.allowedHttpHookUrls?.some((pattern) => fitsWildcard(pattern, handler.url)) === false && {
      message: 'This URL is outside `allowedHttpHookUrls`, so no request is sent and the hook fails.',
      cure: 'Add a pattern for it to that list.',
    },
};

const headerVariable: Rule = {
  id: 'header-variable-empty',
  severity: 'error',
  inHook({ hook: { handler } }, { config }) {
    if (handler.type !== 'http') return undefined;
    const used = Object.values(handler.headers ?? {}).flatMap((text) => text.match(/(?<=\$\{?)[A-Z_]\w*/g) ?? []);
    const unlisted = used.find((name) => !handler.allowedEnvVars?.includes(name));
    const name = unlisted ?? used.find((listed) => config.httpHookAllowedEnvVars?.includes(listed) === false);
    const list = unlisted ? 'allowedEnvVars' : 'httpHookAllowedEnvVars';
    return (
      name !== undefined && {
        message: `${code(name)} is not in \`${list}\`, so the header is sent with nothing in its place.`,
        cure: `Add it to \`${list}\`.`,
      }
    );
  },
};

export const HANDLER_RULES = [
  asyncGuard,
  unsupported,
  neverFires,
  unwatched,
  onFailureIgnored,
  duplicate,
  urlNotAllowed,
  headerVariable,
];
