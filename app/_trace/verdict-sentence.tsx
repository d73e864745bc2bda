import type { Verdict } from '@/lib/engine/trace';
import { Prose } from './prose';

export function VerdictSentence({ verdict }: { verdict: Verdict }) {
  return <Prose text={`${verdict.word}: ${verdict.cause}`} />;
}
