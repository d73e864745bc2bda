import { readCallbackTable } from '../../config/callbacks';
import { loadConfig } from '../../config/load';
import { dropGroups } from '../../config/problems';
import type { CallbackModule, ConfigRequest, HookGroup, LoadedConfig } from '../../config/types';
import { isObject } from '../../protocol/json';
import { eventRow, surfaceRow } from '../../protocol/surfaces';

function absentCallbacks(module: CallbackModule | undefined): HookGroup[] {
  if (!isObject(module?.options)) return [];
  return dropGroups(readCallbackTable(module, module.options.hooks).groups, {
    reason: 'The terminal has no callbacks',
  });
}

/** The configuration of a session that has started. Hooks that the surface cannot have are listed as never registered. */
export function loadOnSurface(request: ConfigRequest): LoadedConfig {
  const { module, trusted } = request;
  const { hasProgram, hasDialogs } = surfaceRow(request.surface);
  // Past the trust dialog, a folder is trusted.
  const loaded = loadConfig({ ...request, module: hasProgram ? module : undefined, trusted: trusted || hasDialogs });
  const groups = loaded.config.groups.flatMap((group) => {
    const reason = eventRow(group.event, request.surface).absent;
    return reason ? dropGroups([group], { reason }) : group;
  });
  if (!hasProgram) groups.push(...absentCallbacks(module));
  loaded.config.groups = groups;
  return loaded;
}
