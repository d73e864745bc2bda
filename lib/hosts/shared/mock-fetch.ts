import type { Clock } from '../../engine/host';
import type { HttpMock } from '../../engine/job';
import { UNMOCKED } from '../../engine/trace';
import type { Attribution } from './attribution';

export interface MockFetchOptions {
  /** With placeholders expanded. */
  mocks: HttpMock[];
  clock: Clock;
  attribution: Attribution;
  /** Answers requests that have no mock. Without it they are refused. */
  network?: (request: Request) => Promise<Response>;
}

const STATUSES_WITHOUT_BODY = [204, 205, 304];

/** A `fetch` that answers from mocks on the virtual clock, and reports each request to the hook that made it. */
export function createMockFetch({ mocks, clock, attribution, network }: MockFetchOptions) {
  async function answer(request: Request): Promise<Response> {
    request.signal.throwIfAborted();
    const mock = findMock(mocks, request.url);
    if (!mock && network) return network(request);
    if (!mock) throw refusal(request.url);
    await wait(clock, mock.delayMs ?? 0, request.signal);
    return respond(mock, request.url);
  }

  return async function fetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    const probe = attribution.getStore();
    const request = new Request(input instanceof Request ? input : parseUrl(String(input)), init);
    const end = probe?.begin({
      kind: 'fetch',
      label: `fetch ${new URL(request.url).host}`,
      request: {
        url: request.url,
        method: request.method,
        headers: Object.fromEntries(request.headers),
        ...(await bodyOf(request, init)),
      },
      withoutSignal: !init?.signal && !(input instanceof Request),
    });
    try {
      const response = await answer(request);
      end?.(String(response.status));
      return response;
    } catch (error) {
      if (refusals.has(error as Error)) end?.(UNMOCKED);
      else end?.(request.signal.aborted ? 'aborted' : 'failed');
      throw error;
    }
  };
}

const refusals = new WeakSet<Error>();

/** What Node's `fetch` throws when nothing listens. A class of its own would show in what the hook logs. */
function refusal(url: string): TypeError {
  const cause = Object.assign(new Error(`connect ECONNREFUSED ${new URL(url).host}`), { code: 'ECONNREFUSED' });
  const error = new TypeError('fetch failed', { cause });
  refusals.add(error);
  return error;
}

function parseUrl(url: string): URL {
  if (!URL.canParse(url)) throw new TypeError(`Failed to parse URL from ${url}`);
  return new URL(url);
}

/** A mock without a query string also answers its URL with any query, unless another mock has the whole URL. */
function findMock(mocks: HttpMock[], url: string): HttpMock | undefined {
  const find = (wanted: string) => mocks.find((mock) => URL.canParse(mock.url) && new URL(mock.url).href === wanted);
  return find(url.replace(/#.*/, '')) ?? find(url.replace(/[?#].*/, ''));
}

async function bodyOf(request: Request, init?: RequestInit): Promise<{ body?: string }> {
  if (typeof init?.body === 'string') return { body: init.body };
  const body = ['GET', 'HEAD'].includes(request.method) ? '' : await request.clone().text();
  return body === '' ? {} : { body };
}

function wait(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, resolve);
    signal.addEventListener('abort', () => {
      cancel();
      reject(signal.reason);
    });
  });
}

function respond({ status = 200, body = '' }: HttpMock, url: string): Response {
  const isText = typeof body === 'string';
  const text = isText ? body : JSON.stringify(body);
  const headers = { 'content-type': isText ? 'text/plain' : 'application/json' };
  const response = new Response(STATUSES_WITHOUT_BODY.includes(status) ? null : text, { status, headers });
  return Object.defineProperty(response, 'url', { value: url });
}
