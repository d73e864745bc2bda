// Writes public/generated/: everything that the page fetches beside its own scripts.
import { buildSandbox } from './sandbox';

await buildSandbox('public/generated/sandbox');
