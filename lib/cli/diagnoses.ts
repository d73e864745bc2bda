import { nearestName } from '../config/nearest';
import type { SourceLocation } from '../config/types';
import { diagnose, RULE_IDS } from '../diagnose';
import type { Diagnosis } from '../diagnose/types';
import type { CaseTrace } from '../engine/trace';
import { diskFiles } from '../hosts/node/disk-files';
import { UsageError } from './errors';
import { fromHere } from './files';
import type { PlacedDiagnosis } from './testing/report';

/** What is wrong with the first id that names no rule. */
export function unknownRule(ids: string[] = []): string | undefined {
  const unknown = ids.find((id) => !RULE_IDS.includes(id));
  if (unknown === undefined) return undefined;
  const meant = nearestName(unknown, RULE_IDS);
  const advice = meant ? `Did you mean "${meant}"?` : 'Its id is printed after "error" or "warning".';
  return `No diagnosis is called "${unknown}". ${advice}`;
}

export function checkSilence(ids: string[] | undefined): void {
  const problem = unknownRule(ids);
  if (problem) throw new UsageError(problem);
}

export function placed(
  { rule, severity, message, cure, quirk, location }: Diagnosis,
  toDisk: (location: SourceLocation) => SourceLocation,
): PlacedDiagnosis {
  return { rule, severity, message, cure, quirk, location: location && toDisk(location) };
}

/** The diagnoses of a run in a project on disk, with paths from the current folder. */
export function diagnoseProject(trace: CaseTrace, silence: string[] = []): PlacedDiagnosis[] {
  const found = diagnose(trace, diskFiles(trace.folders), { silence });
  return found.map((diagnosis) => placed(diagnosis, (location) => fromHere(location, trace.folders.project)));
}
