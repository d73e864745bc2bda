import type { Origin, Source } from '@/lib/config/types';
import { LocationLink, type Reveal } from './location-link';
import { Tag } from './parts';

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
      {!plainFromFile && <Tag>{name ? `${SOURCES[source]} ${name}` : SOURCES[source]}</Tag>}{' '}
      <LocationLink location={location} onReveal={onReveal} />
    </>
  );
}
