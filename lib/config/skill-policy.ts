// Which skills Claude may load, and which of them ask first.
import type { Launch } from './launch';
import type { SettingsLayer } from './settings';
import type { Skill } from './skills';
import { isLockedOut } from './switches';
import type { PermissionPolicy, SkillEntry } from './types';
import { isOn, words } from './values';

/** The runtime's own skills that Claude can load on any account. */
const QUIET_BUILT_INS = words('dataviz init run simplify');
/** These do not ask either, and do their work in a subagent. */
const FORKED_BUILT_INS = words('code-review review');
const ASKING_BUILT_INS = words(
  'claude-api fewer-permission-prompts keybindings-help loop security-review update-config',
);

type SkillPolicy = Pick<PermissionPolicy, 'skills' | 'lockedSkills' | 'skillIndex'>;

export function skillPolicy(
  skills: Skill[],
  { options, reduced }: Launch,
  layers: SettingsLayer[],
  env: Record<string, string>,
): SkillPolicy {
  const overrides = Object.assign({}, ...layers.map(({ settings }) => settings.skillOverrides));
  const isLocked = (name: string) => isLockedOut(layers, 'skills', { source: 'skill', name });
  const isListed = (name: string) =>
    !Array.isArray(options.skills) || options.skills.some((entry) => entry === name || name.endsWith(`:${entry}`));
  const whyHidden = (name: string, isBundled = false) => {
    const isOff = !isBundled && ['off', 'user-invocable-only'].includes(overrides[name]);
    return isOff ? '`skillOverrides` hides it' : undefined;
  };
  const own = skills.map(({ name, aliases, paths, unfollowed, refusal, isBundled }): SkillEntry => {
    const locked = isLocked(name) ? '`strictPluginOnlyCustomization` keeps it from loading' : undefined;
    const unloaded = reduced && `the runtime is in ${reduced} mode`;
    return {
      name,
      aliases,
      paths,
      unfollowed,
      unlisted: !isListed(name),
      refusal: unloaded ?? locked ?? refusal ?? whyHidden(name, isBundled),
    };
  });

  const withoutBuiltIns =
    isOn(env.CLAUDE_CODE_DISABLE_BUNDLED_SKILLS) ||
    layers.map(({ settings }) => settings.disableBundledSkills).findLast((value) => value !== undefined);
  const isFree = (name: string) => !skills.some((skill) => skill.name === name);
  const builtIn = [...QUIET_BUILT_INS, ...FORKED_BUILT_INS, ...ASKING_BUILT_INS].filter(isFree).map((name) => ({
    name,
    aliases: [],
    refusal: withoutBuiltIns ? 'the built-in skills are turned off' : whyHidden(name),
    unlisted: !isListed(name),
    asks: ASKING_BUILT_INS.includes(name),
    unfollowed: FORKED_BUILT_INS.includes(name) ? ['a subagent of its own'] : [],
  }));

  const onlyManaged = layers.some(
    ({ source, settings }) => source === 'managed' && settings.allowManagedPermissionRulesOnly,
  );
  return {
    skills: skills
      .filter(({ groups, rules }) => groups.length > 0 || rules.length > 0)
      .map(({ name, rules }) => ({ name, rules: rules.filter(({ behavior }) => !onlyManaged || behavior === 'deny') })),
    lockedSkills: skills.map(({ name }) => name).filter(isLocked),
    skillIndex: [...own, ...builtIn],
  };
}
