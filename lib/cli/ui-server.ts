import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Texts made afresh for each request, by path. */
export type Documents = Record<string, () => string>;

function send(response: ServerResponse, status: number, type: string, body: string): void {
  const headers = {
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(body);
}

function notFoundPage(site: string): string {
  const file = join(site, '404.html');
  return existsSync(file) ? readFileSync(file, 'utf8') : 'There is no such page.';
}

/** Serves the built site and the documents, and no file of the project. */
export async function serve(site: string, documents: Documents, port: number): Promise<Server> {
  const serveSite = sirv(site, {
    etag: true,
    onNoMatch: (_request, response) => send(response, 404, 'text/html', notFoundPage(site)),
  });
  const server = createServer((request, response) => {
    // Another site can point its own name at 127.0.0.1, but cannot change the name that the browser sends.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? '')) {
      return send(response, 403, 'text/plain', 'Open this as localhost.');
    }
    const [path = ''] = (request.url ?? '').split('?');
    const document = Object.hasOwn(documents, path) ? documents[path] : undefined;
    if (!document) return serveSite(request, response);
    try {
      send(response, 200, 'application/json', document());
    } catch (error) {
      send(response, 500, 'text/plain', (error as Error).message);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
