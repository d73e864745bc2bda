// The runtime starts each command hook through `CLAUDE_CODE_SHELL_PREFIX`, which here reports to the watch.
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { quote } from '../../../hosts/node/shell-quote';
import { DRIVERS_OWN } from '../driver';
import { PROXY_VARIABLES } from '../http-mocks';
import { fields, listen, readFields } from '../loopback';
import { writeFile } from '../project';
import type { HookWatch } from './hook-watch';

/**
 * It sends the command line and the payload, and is told either what to answer or to run the line. The payload comes
 * back over the connection, since a hook's input is a socket, on which `/dev/stdin` behaves unlike on a pipe.
 */
const script = (port: number, exports: string) => `#!/bin/bash
case $1 in '${DRIVERS_OWN}'* | *mcp-server.mjs*) exec /bin/sh -c "$1" ;; esac
exec 3<>/dev/tcp/127.0.0.1/${port} || exit 126
{ printf '%s\\0' "$1"; command -p cat; printf '\\0'; } >&3
for field in _code _out _err; do IFS= read -r -d '' "$field" <&3; done
if [ -n "$_code" ]; then printf %s "$_out"; printf %s "$_err" >&2; exit "$_code"; fi
unset CLAUDE_CODE_SHELL_PREFIX ${PROXY_VARIABLES.join(' ')}
${exports}
exec 4>&2 2>/dev/null
/bin/sh -c "$1" <&3 2>&4 3<&- 4>&-
_code=$?
printf '%s\\0' "$_code" >&3
exit "$_code"
`;

async function serve(socket: Socket, watch: HookWatch): Promise<void> {
  const [name = '', payload] = await readFields(socket, 2);
  if (!payload) return void socket.destroy();
  const run = await watch.start({ type: 'command', name }, payload);
  const given = run ? run.fault : { kind: 'exited' as const, exitCode: 0, stdout: '', stderr: '' };
  if (given?.kind === 'exited') {
    run?.end({ exitCode: Number(given.exitCode) });
    return void socket.end(fields(given.exitCode, given.stdout, given.stderr));
  }
  const ending = readFields(socket, 1);
  socket.end(fields('', '', '') + payload);
  const [code] = await ending;
  run?.end(code === undefined ? { failed: true } : { exitCode: Number(code) });
}

/** Resolves to the variables that make the runtime use it. */
export async function watchCommands(watch: HookWatch, root: string): Promise<Record<string, string>> {
  const port = await listen(createServer({ allowHalfOpen: true }, (socket) => void serve(socket, watch)));
  const path = join(root, 'watch-hook');
  const { PATH, ...others } = watch.env;
  const variables = Object.entries(others).map(([name, value]) => `export ${quote(`${name}=${value}`)}`);
  // Settings may have a PATH of their own.
  writeFile(path, script(port, [...variables, PATH ? `export PATH=${quote(PATH)}:"$PATH"` : ''].join('\n')));
  return { CLAUDE_CODE_SHELL_PREFIX: path };
}
