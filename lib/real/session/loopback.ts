// Servers on the sandbox's own loopback. Shell scripts talk to them in fields that each end in a NUL.
import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';

export async function listen(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export const fields = (...values: unknown[]) =>
  values.map((value) => `${String(value).replaceAll('\0', '')}\0`).join('');

/** The next fields, or fewer where the script has ended first. It must wait for an answer before it sends more. */
export function readFields(socket: Socket, count: number): Promise<string[]> {
  let received = '';
  return new Promise((resolve) => {
    const whole = () => received.split('\0').slice(0, -1);
    const end = () => resolve(whole());
    socket.setEncoding('utf8').on('error', end).on('end', end);
    socket.on('data', (chunk: string) => {
      received += chunk;
      if (chunk.endsWith('\0') && whole().length >= count) end();
    });
  });
}
