import type { HookError, RunError } from '@/lib/engine/trace';
import { LocationLink, type Reveal } from './location-link';
import { LongText } from './long-text';

export const RUN_ERROR_HEADLINES: Record<RunError['kind'], string> = {
  setup: 'No verdict: this set-up cannot be run',
  load: 'No verdict: the code did not load',
  runaway: 'No verdict: the code ran away and was stopped',
  crash: 'No verdict: the run crashed',
  cancelled: 'No verdict: the run was cancelled',
};

export function RunErrorDetail({ error, onReveal }: { error: HookError; onReveal?: Reveal }) {
  return (
    <>
      <LongText prose text={error.message} />
      {error.location && (
        <p>
          <LocationLink location={error.location} onReveal={onReveal} />
        </p>
      )}
      {/* A single frame is the location again. */}
      {error.stack?.includes('\n') && <LongText code text={error.stack} />}
    </>
  );
}
