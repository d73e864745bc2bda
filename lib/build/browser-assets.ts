// Writes public/generated/: everything that the page fetches beside its own scripts.
import { buildDiagnosisExamples } from './diagnosis-examples';
import { buildRecordingAssets } from './recording-assets';
import { buildSandbox } from './sandbox';

await buildSandbox('public/generated/sandbox');
buildRecordingAssets('public/generated/recordings');
await buildDiagnosisExamples('public/generated/diagnoses');
