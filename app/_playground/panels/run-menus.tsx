import { PERMISSION_MODES, type PermissionMode, SURFACES, type Surface } from '@/lib/protocol/names';
import { DropdownButton } from '../../_ui/button';
import { Menu, MenuItem } from '../../_ui/menu';
import { usePlayground } from '../store/context';
import { withScenario } from '../store/files';

const MODE_HINTS: Record<PermissionMode, string> = {
  default: 'Asks before edits and commands',
  acceptEdits: 'Edits in the project need no approval',
  plan: 'Claude plans, and is not meant to change anything',
  dontAsk: 'Whatever would ask is denied',
  bypassPermissions: 'Almost nothing asks',
  auto: 'A classifier answers for the user',
};

export function ModeMenu() {
  const edit = usePlayground((state) => state.edit);
  const chosen = usePlayground(({ work }) => work.snapshot.permissionMode);
  const configured = usePlayground(
    ({ work, run }) => work.snapshot.scenario.permissionMode ?? run?.trace.config?.permissionMode,
  );
  const choose = (permissionMode?: PermissionMode) => () => edit((snapshot) => ({ ...snapshot, permissionMode }));
  return (
    <Menu trigger={<DropdownButton>Mode: {chosen ?? configured ?? 'default'}</DropdownButton>}>
      {PERMISSION_MODES.map((mode) => (
        <MenuItem key={mode} hint={MODE_HINTS[mode]} onSelect={choose(mode)}>
          {mode}
        </MenuItem>
      ))}
      {chosen && (
        <MenuItem hint="Leaves it to the options and settings" onSelect={choose()}>
          As configured
        </MenuItem>
      )}
    </Menu>
  );
}

const SURFACE_TEXTS: Record<Surface, { label: string; hint: string }> = {
  sdk: { label: 'SDK', hint: 'A program runs Claude, as with the Agent SDK' },
  terminal: { label: 'Terminal', hint: 'A person runs claude in a terminal' },
};

export function SurfaceMenu() {
  const edit = usePlayground((state) => state.edit);
  const { label } = SURFACE_TEXTS[usePlayground(({ work }) => work.snapshot.scenario.surface ?? 'sdk')];
  const choose = (surface: Surface) => () =>
    edit((snapshot) => withScenario(snapshot, { surface: surface === 'sdk' ? undefined : surface }));
  return (
    <Menu
      trigger={
        <DropdownButton aria-label={`Runs in: ${label}`} title="Where the hooks run">
          In: {label}
        </DropdownButton>
      }
    >
      {SURFACES.map((surface) => (
        <MenuItem key={surface} hint={SURFACE_TEXTS[surface].hint} onSelect={choose(surface)}>
          {SURFACE_TEXTS[surface].label}
        </MenuItem>
      ))}
    </Menu>
  );
}
