import type { PlacedDiagnosis } from '../testing/report';
import { type Line, labelled, place } from '../text';

export function diagnosisLines({ rule, severity, message, cure, location }: PlacedDiagnosis): Line[] {
  return [
    [[severity === 'error' ? 'red' : 'yellow', `${severity} `], ['bold', rule], '  ', ['cyan', place(location)]],
    ...labelled('  ', message),
    ...labelled('  fix: ', cure),
  ];
}
