import { Badge } from '@/app/_ui/badge';
import type { Origin, Source } from '@/lib/config/types';
import { LocationLink, type Reveal } from './location-link';

const SOURCES: Record<Source, string> = {
  sdk: 'SDK options',
  user: 'user settings',
  project: 'project settings',
  local: 'local settings',
  managed: 'managed settings',
  plugin: 'plugin',
  skill: 'skill',
  agent: 'subagent',
};

export function OriginLabel({ origin, onReveal }: { origin: Origin; onReveal?: Reveal }) {
  const { source, name, location } = origin;
  const plainFromFile = source === 'sdk' && location;
  return (
    <>
      {!plainFromFile && <Badge>{name ? `${SOURCES[source]} ${name}` : SOURCES[source]}</Badge>}{' '}
      <LocationLink location={location} onReveal={onReveal} />
    </>
  );
}
