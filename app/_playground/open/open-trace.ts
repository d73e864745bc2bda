import { parseTraceFile } from '@/lib/share/trace-file';
import type { Found } from './found';

export function openTrace(text: string): Found {
  const { name, snapshot, trace } = parseTraceFile(text);
  return { opening: { origin: 'Trace', title: name, snapshot, trace, hold: 'foreign' } };
}
