import { mkdir, rm, writeFile } from 'node:fs/promises';
import { DIAGNOSIS_EXAMPLES } from '../diagnose/examples';

/** Writes each rule's example as the snapshot that `/?diagnosis=RULE` opens. */
export async function buildDiagnosisExamples(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const [rule, { mistake }] of Object.entries(DIAGNOSIS_EXAMPLES)) {
    const snapshot = { ...mistake, scenario: { ...mistake.scenario, name: rule } };
    await writeFile(`${folder}/${rule}.json`, JSON.stringify(snapshot));
  }
}
