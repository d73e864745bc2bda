import type { ProjectFiles } from '../config/types';
import { type CaseTrace, hookPhases } from '../engine/trace';
import { isPython } from '../protocol/python';
import { inPython } from './python-words';
import type { Finding, Project, Rule, Sighting, Site } from './rule';
import { RULES } from './rules';
import { isPythonCallback } from './rules/common';
import { isSilenced } from './silence';
import { readSource } from './source';
import type { Diagnosis } from './types';

export { silenceHint } from './silence';

export const RULE_IDS: readonly string[] = RULES.map((rule) => rule.id);

const RUN_RULES = RULES.filter((rule) => rule.inRun ?? rule.inSteps);

export interface DiagnoseOptions {
  /** Ids of rules that are not to be reported. */
  silence?: string[];
}

function toProject(trace: CaseTrace, config: Project['config'], files: ProjectFiles): Project {
  const groups = config.groups.filter((group) => !group.dropped);
  const sites = groups.flatMap((group) =>
    group.hooks.map((hook) => ({ group, hook, source: readSource(hook, files) })),
  );
  return { trace, config, files, groups, sites };
}

/** An injected fault or duration is not the hook's doing, and nobody reads a forced run. */
function sightingsOf({ trace, sites }: Project): Sighting[] {
  const siteOf = new Map(sites.map((site) => [site.hook.id, site]));
  return trace.steps.flatMap((step) =>
    hookPhases(step).flatMap((phase) =>
      phase.runs.flatMap((run): Sighting[] => {
        const site = siteOf.get(run.hook.id);
        if (!site || run.injected || run.forced) return [];
        const effects = phase.effects.filter((effect) => effect.hookId === run.hook.id);
        return [{ ...site, step, phase, run, effects }];
      }),
    ),
  );
}

function aboutHook({ group, hook }: Site, found: Finding): Finding {
  return { groupId: group.id, hookId: hook.id, ...found, location: found.location ?? hook.origin.location };
}

function textFindings(rule: Rule, site: Site, project: Project): Finding[] {
  return [rule.inHook?.(site, project) || []].flat();
}

function hasCause(site: Site | Sighting, project: Project): boolean {
  return RULES.some((rule) => {
    if (rule.isSymptom) return false;
    const inRun = 'run' in site && rule.inRun?.(site, project);
    const found = [...textFindings(rule, site, project), ...(inRun ? [inRun] : [])];
    return found.some(({ severity = rule.severity }) => severity === 'error');
  });
}

function configFindings(rule: Rule, project: Project): Finding[] {
  const inGroups = project.groups.flatMap((group) => {
    const found = rule.inGroup?.(group, project);
    return found ? { groupId: group.id, ...found, location: found.location ?? group.origin.location } : [];
  });
  const inHooks = project.sites.flatMap((site) => {
    const found = textFindings(rule, site, project);
    return found.length > 0 && rule.isSymptom && hasCause(site, project)
      ? []
      : found.map((one) => aboutHook(site, one));
  });
  return [...(rule.inProject?.(project) ?? []), ...inGroups, ...inHooks];
}

/** One for each hook. A mistake that the hook's text shows is not reported again for its runs, unless they say more. */
function runFindings(rule: Rule, project: Project, sightings: Sighting[]): Finding[] {
  const findings = rule.inSteps?.(project) ?? [];
  for (const sighting of sightings) {
    const found = rule.inRun?.(sighting, project);
    if (!found || findings.some(({ hookId }) => hookId === sighting.hook.id)) continue;
    const [inText] = textFindings(rule, sighting, project);
    if ((inText && !rule.prefersRun) || (rule.isSymptom && hasCause(sighting, project))) continue;
    findings.push(aboutHook(sighting, { ...inText, ...found, location: found.location ?? inText?.location }));
  }
  return findings;
}

function report(
  project: Project,
  rules: Rule[],
  { silence }: DiagnoseOptions,
  find: (rule: Rule) => Finding[],
): Diagnosis[] {
  // Hooks that share a script share its mistakes.
  const distinct = new Map<string, Diagnosis>();
  for (const rule of rules) {
    for (const finding of silence?.includes(rule.id) ? [] : find(rule)) {
      const diagnosis = { rule: rule.id, severity: rule.severity, quirk: rule.quirk, ...finding };
      const key = JSON.stringify([rule.id, finding.location, finding.message]);
      const site = project.sites.find(({ hook }) => hook.id === finding.hookId);
      if (distinct.has(key) || isSilenced(diagnosis, site, project.files)) continue;
      const isInPython = site ? isPythonCallback(site.hook) : isPython(finding.location?.file);
      distinct.set(key, isInPython ? inPython(diagnosis) : diagnosis);
    }
  }
  return [...distinct.values()].sort((a, b) => a.severity.localeCompare(b.severity));
}

/** The mistakes in a trace's configuration and, where it has steps, in what its hooks did. Errors come first. */
export function diagnose(trace: CaseTrace, files: ProjectFiles, options: DiagnoseOptions = {}): Diagnosis[] {
  if (!trace.config) return [];
  const project = toProject(trace, trace.config, files);
  const sightings = sightingsOf(project);
  return report(project, RULES, options, (rule) => {
    const inRuns = runFindings(rule, project, sightings);
    const isReplaced = (found: Finding) => rule.prefersRun && inRuns.some(({ hookId }) => hookId === found.hookId);
    return [...configFindings(rule, project).filter((found) => !isReplaced(found)), ...inRuns];
  });
}

/** Only what the steps add to the diagnoses of their configuration: much quicker, for many cases of one project. */
export function diagnoseSteps(trace: CaseTrace, files: ProjectFiles, options: DiagnoseOptions = {}): Diagnosis[] {
  if (!trace.config) return [];
  const project = toProject(trace, trace.config, files);
  const sightings = sightingsOf(project);
  return report(project, RUN_RULES, options, (rule) => runFindings(rule, project, sightings));
}
