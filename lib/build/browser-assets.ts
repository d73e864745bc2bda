// Writes public/generated/: everything that the page fetches beside its own scripts.
import { buildDiagnosisExamples } from './diagnosis-examples';
import { buildExampleAssets } from './example-assets';
import { buildFirstTraces } from './first-traces';
import { buildQuirkRecordings } from './quirk-recordings';
import { buildSandbox } from './sandbox';

await buildSandbox('public/generated/sandbox');
buildQuirkRecordings('public/generated/recordings');
await buildDiagnosisExamples('public/generated/diagnoses');
buildExampleAssets('public/generated/examples');
await buildFirstTraces('public/generated/sandbox');
