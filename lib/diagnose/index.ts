import type { ProjectFiles } from '../config/types';
import { type CaseTrace, hookPhases } from '../engine/trace';
import type { Finding, Project, Rule, Sighting, Site } from './rule';
import { RULES } from './rules';
import { isSilenced } from './silence';
import { readSource } from './source';
import type { Diagnosis } from './types';

export { silenceHint } from './silence';

export const RULE_IDS: readonly string[] = RULES.map((rule) => rule.id);

/** An injected fault or duration is not the hook's doing, and nobody reads a forced run. */
function sightingsOf({ trace, sites }: Project): Sighting[] {
  const siteOf = new Map(sites.map((site) => [site.hook.id, site]));
  return trace.steps.flatMap((step) =>
    hookPhases(step).flatMap((phase) =>
      phase.runs.flatMap((run) => {
        const site = siteOf.get(run.hook.id);
        if (!site || run.injected || run.forced) return [];
        return { ...site, step, phase, run, effects: phase.effects.filter((effect) => effect.hookId === run.hook.id) };
      }),
    ),
  );
}

function applyRule(rule: Rule, project: Project, sightings: Sighting[]): Finding[] {
  const findings = rule.inProject?.(project) ?? [];
  for (const group of project.groups) {
    const found = rule.inGroup?.(group, project);
    if (found) findings.push({ groupId: group.id, ...found, location: found.location ?? group.origin.location });
  }
  const note = ({ group, hook }: Site, found: Finding | false | undefined) => {
    if (!found || findings.some((earlier) => earlier.hookId === hook.id)) return;
    findings.push({ groupId: group.id, hookId: hook.id, ...found, location: found.location ?? hook.origin.location });
  };
  for (const site of project.sites) note(site, rule.inHook?.(site, project));
  for (const sighting of sightings) note(sighting, rule.inRun?.(sighting, project));
  return findings;
}

/** The mistakes in a trace's configuration and, where it has steps, in what its hooks did. Errors come first. */
export function diagnose(trace: CaseTrace, files: ProjectFiles, options: { silence?: string[] } = {}): Diagnosis[] {
  const { config } = trace;
  if (!config) return [];
  const groups = config.groups.filter((group) => !group.dropped);
  const sites = groups.flatMap((group) =>
    group.hooks.map((hook) => ({ group, hook, source: readSource(hook, files) })),
  );
  const project = { trace, config, files, groups, sites };
  const sightings = sightingsOf(project);

  // Hooks that share a script share its mistakes.
  const distinct = new Map<string, Diagnosis>();
  for (const rule of RULES.filter(({ id }) => !options.silence?.includes(id))) {
    for (const finding of applyRule(rule, project, sightings)) {
      const diagnosis = { rule: rule.id, severity: rule.severity, quirk: rule.quirk, ...finding };
      const key = JSON.stringify([rule.id, finding.location, finding.message]);
      const site = sites.find(({ hook }) => hook.id === finding.hookId);
      if (!distinct.has(key) && !isSilenced(diagnosis, site, files)) distinct.set(key, diagnosis);
    }
  }
  return [...distinct.values()].sort((a, b) => a.severity.localeCompare(b.severity));
}
