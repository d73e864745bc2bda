// Answers `http` hooks from `mocks.http`: on their own port of the loopback, or else as the runtime's proxy.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { TLSSocket } from 'node:tls';
import type { HttpMock } from '../../engine/job';
import type { Context } from './driver';
import { listen } from './loopback';
import { sendJson } from './servers';

/** Where recordings keep their mocks. */
const RECORDINGS_URL = 'http://127.0.0.1:8787/';
export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS'];

const isLocal = ({ protocol, hostname, port }: URL) =>
  protocol === 'http:' && ['127.0.0.1', 'localhost'].includes(hostname) && Number(port) >= 1024;
const isAt = (url: string, wanted: string) => URL.canParse(url) && new URL(url).href === wanted;

async function respond(response: ServerResponse, { status = 200, body = '', delayMs = 0 }: Partial<HttpMock>) {
  await sleep(delayMs);
  if (typeof body === 'string') response.writeHead(status, { 'content-type': 'text/plain' }).end(body);
  else sendJson(response, status, body);
}

async function serve({ job, journal, watch }: Context, request: IncomingMessage, response: ServerResponse) {
  const scheme = request.socket instanceof TLSSocket ? 'https' : 'http';
  const url = new URL(String(request.url), `${scheme}://${request.headers.host}`).href;
  const mocks = job.mocks?.http ?? [];
  const mock =
    mocks.find((each) => isAt(each.url, url)) ?? mocks.find((each) => isAt(each.url, url.replace(/\?.*/, '')));
  const sent = {
    url,
    method: String(request.method),
    headers: request.headers as Record<string, string>,
    body: await text(request),
  };
  if (!watch) {
    journal.note({ kind: 'hook', name: url, detail: sent });
    return respond(response, mock ?? { status: 404 });
  }
  const run = await watch.start({ type: 'http', name: watch.urls.find((each) => isAt(each, url)) ?? url }, sent.body);
  if (!run) return respond(response, {});
  watch.probe.begin({ kind: 'fetch', label: url, request: sent });
  const answer = run.fault?.kind === 'responded' ? run.fault : !run.fault && mock;
  if (answer) await respond(response, answer);
  else request.socket.destroy();
  run.end({ failed: !answer || (answer.status ?? 200) >= 300 });
}

/** A certificate for these hosts, which only this session's runtime trusts. */
function certify(hosts: string[], root: string) {
  const [key, cert] = [join(root, 'mock.key'), join(root, 'mock.pem')];
  const names = hosts.map((host) => `${/^[\d.]+$/.test(host) ? 'IP' : 'DNS'}:${host}`).join();
  const request = 'req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=mock';
  try {
    execFileSync(
      'openssl',
      [...request.split(' '), '-addext', `subjectAltName=${names}`, '-keyout', key, '-out', cert],
      { stdio: 'ignore' },
    );
  } catch {
    throw new Error('a hook with an https URL needs `openssl`, to make a certificate for its mock');
  }
  return { path: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

/** Resolves to the variables that lead the runtime to the mocks. */
export async function startHttpMocks(context: Context): Promise<Record<string, string>> {
  const newServer = () => createServer((request, response) => void serve(context, request, response));
  const urls = (context.watch?.urls ?? [RECORDINGS_URL]).filter((url) => URL.canParse(url)).map((url) => new URL(url));
  for (const port of new Set(urls.filter(isLocal).map(({ port }) => Number(port)))) await listen(newServer(), port);
  if (urls.every(isLocal)) return {};

  const secure = urls.filter(({ protocol }) => protocol === 'https:').map(({ hostname }) => hostname);
  const tls = secure.length > 0 ? certify(secure, context.root) : undefined;
  const proxy = newServer().on('connect', (request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const isSecure =
      tls && urls.some((url) => url.protocol === 'https:' && `${url.hostname}:${url.port || 443}` === request.url);
    proxy.emit(
      'connection',
      isSecure ? new TLSSocket(socket, { isServer: true, key: tls.key, cert: tls.cert }) : socket,
    );
  });
  const address = `http://127.0.0.1:${await listen(proxy)}`;
  return {
    HTTP_PROXY: address,
    HTTPS_PROXY: address,
    NO_PROXY: '127.0.0.1,localhost',
    NODE_EXTRA_CA_CERTS: tls?.path ?? '',
  };
}
