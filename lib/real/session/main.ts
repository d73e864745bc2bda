import { runSession } from './run-session';

await runSession();
