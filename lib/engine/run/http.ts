import type { Handler } from '../../config/types';
import { fitsWildcard } from '../permissions/rule';
import type { Session } from '../session';
import type { Reply } from '../trace';
import type { Call } from './call';

type Http = Extract<Handler, { type: 'http' }>;

export async function callHttp(handler: Http, { session, json, probe, signal }: Call): Promise<Reply> {
  const { host, config } = session;
  if (config.allowedHttpHookUrls?.some((pattern) => fitsWildcard(pattern, handler.url)) === false) {
    const message = `HTTP hook blocked: ${handler.url} does not match any pattern in allowedHttpHookUrls`;
    return { kind: 'not-started', message };
  }
  const headers = { 'Content-Type': 'application/json', ...fillHeaders(handler, session) };
  try {
    return await host.observe(probe, async (): Promise<Reply> => {
      const response = await host.fetch(handler.url, { method: 'POST', headers, body: json, signal });
      return { kind: 'responded', status: response.status, body: await response.text() };
    });
  } catch (thrown) {
    const cause = thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause : thrown;
    return { kind: 'not-started', message: host.describeError(cause).message };
  }
}

/** A variable that either allow-list leaves out becomes empty. */
function fillHeaders({ headers = {}, allowedEnvVars = [] }: Http, { host, config }: Session): Record<string, string> {
  const env = { ...host.env, ...config.env };
  const allowed = allowedEnvVars.filter((name) => config.httpHookAllowedEnvVars?.includes(name) ?? true);
  const fill = (value: string) =>
    value.replace(/\$\{([A-Z_][A-Z\d_]*)\}|\$([A-Z_][A-Z\d_]*)/g, (_, braced, bare) => {
      const name = braced ?? bare;
      return allowed.includes(name) ? (env[name] ?? '') : '';
    });
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, fill(value)]));
}
