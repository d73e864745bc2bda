import { parse } from 'unbash';
import type { Session } from '../session';

/** The variables that hooks have put in `CLAUDE_ENV_FILE` for later Bash calls. Values are unquoted, not expanded. */
export function readEnvFile({ envFile, host }: Session): Record<string, string> | undefined {
  const script = envFile && host.files.read(envFile);
  if (!script) return undefined;
  const parts = parse(script).commands.flatMap(({ command }) => {
    if (command.type !== 'Command') return [];
    if (!command.name) return command.prefix;
    return command.name.value === 'export' ? command.suffix : [];
  });
  const pairs = parts.flatMap((part) =>
    part.type === 'Assignment' && part.value.type === 'Word' ? [[part.name, part.value.value]] : [],
  );
  return Object.fromEntries(pairs);
}
