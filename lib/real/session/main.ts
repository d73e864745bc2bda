import { converse } from './converse';
import { runSession } from './run-session';

await runSession({ converse });
