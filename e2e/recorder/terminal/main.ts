import { runSession } from '@/lib/real/session/run-session';
import { converse } from './converse';
import { driverFor } from './drivers';

await runSession({ converse, driverFor });
