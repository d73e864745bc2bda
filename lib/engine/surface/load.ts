import { readCallbackTable } from '../../config/callbacks';
import { loadConfig } from '../../config/load';
import { dropGroups } from '../../config/problems';
import type { ConfigRequest, LoadedConfig } from '../../config/types';
import { isObject } from '../../protocol/json';
import { surfaceRow } from '../../protocol/surfaces';

/** The configuration of a session that has started. Callbacks that it cannot have are listed as never registered. */
export function loadOnSurface({ module, ...request }: ConfigRequest): LoadedConfig {
  const { hasProgram, hasDialogs } = surfaceRow(request.surface);
  // Past the trust dialog, a folder is trusted.
  const loaded = loadConfig({ ...request, ...(hasProgram && { module }), trusted: request.trusted || hasDialogs });
  if (hasProgram || !isObject(module?.options)) return loaded;
  const { groups } = readCallbackTable(module, module.options.hooks);
  const absent = dropGroups(groups, { reason: 'The terminal has no callbacks' });
  return { ...loaded, config: { ...loaded.config, groups: [...loaded.config.groups, ...absent] } };
}
