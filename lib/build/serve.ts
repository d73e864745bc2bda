// `npm start`: serves the built playground on loopback, at PORT or 3000, or at a free port if that one is taken.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const basePath = (process.env.HOOKLAB_BASE_PATH ?? '').replace(/\/$/, '');
const site = sirv('out', {
  dev: true,
  etag: true,
  onNoMatch: (_request, response) =>
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(readFileSync('out/404.html')),
});
const server = createServer((request, response) => {
  if (request.url?.startsWith(`${basePath}/`))
    site(Object.assign(request, { url: request.url.slice(basePath.length) }), response);
  else response.writeHead(302, { location: `${basePath}/` }).end();
});

server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(0, '127.0.0.1');
});
server.on('listening', () => {
  console.log(`Hooklab is running at http://localhost:${(server.address() as AddressInfo).port}${basePath}/`);
});
server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1');
