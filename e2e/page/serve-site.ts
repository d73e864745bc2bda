// Serves the production build on loopback, at the port given as the only argument.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

if (!existsSync('out/index.html')) {
  throw new Error('There is no site in out/. Run `npm run build`, or set HOOKLAB_BASE_URL to one that is running.');
}
createServer(sirv('out', { etag: true })).listen(Number(process.argv[2]), '127.0.0.1');
