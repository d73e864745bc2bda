import type { FromWorker, ToWorker } from '../messages';

const realSend = process.send?.bind(process);
const { channel } = process;
// Users' code must not think that it has a parent to talk to.
process.send = undefined;

export function send(message: FromWorker, sent: () => void = () => {}): void {
  realSend?.(message, undefined, undefined, sent);
}

export function onMessage(receive: (message: ToWorker) => void): void {
  process.on('message', receive);
}

/** While the worker listens, its event loop is never idle, so the virtual clock cannot jump. */
export function keepListening(wanted: boolean): void {
  if (wanted) channel?.ref();
  else channel?.unref();
}
