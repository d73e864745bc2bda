import type { Effect } from '../../engine/trace';
import type { QuirkId } from '../../protocol/quirks';
import type { Finding, Rule, Sighting } from '../rule';

/** A rule for an oddity that the engine has already cited in the trace. */
export function whenCited(
  id: string,
  severity: Rule['severity'],
  quirks: QuirkId[],
  describe: (effect: Effect, sighting: Sighting) => Finding | false,
): Rule {
  return {
    id,
    severity,
    inRun(sighting) {
      const effect = sighting.effects.find(({ quirk }) => quirk && quirks.includes(quirk));
      const finding = effect && describe(effect, sighting);
      return finding && { quirk: effect?.quirk, ...finding };
    },
  };
}
