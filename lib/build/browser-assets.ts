// Writes public/generated/: everything that the page fetches beside its own scripts.
import { writeFileSync } from 'node:fs';
import { buildDiagnosisExamples } from './diagnosis-examples';
import { buildExampleAssets } from './example-assets';
import { buildFirstTraces } from './first-traces';
import { SANDBOX_FILES } from './notices/held-files';
import { buildQuirkRecordings } from './quirk-recordings';
import { buildSandbox } from './sandbox';

const held = await buildSandbox('public/generated/sandbox');
writeFileSync(`public/${SANDBOX_FILES}`, JSON.stringify(held));
buildQuirkRecordings('public/generated/recordings');
await buildDiagnosisExamples('public/generated/diagnoses');
buildExampleAssets('public/generated/examples');
await buildFirstTraces('public/generated/sandbox');
