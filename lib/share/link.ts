// A link's fragment is `v1.<length>.<data>`: JSON, compressed with zlib, in base64url.
// The length tells a cut-off link from a damaged one, which zlib's checksum finds.
import { megabytes } from '../scenario/limits';
import { LinkError } from './error';
import { parseSnapshot } from './snapshot';
import type { Snapshot } from './types';

export { LinkError };

const LINK_VERSION = 1;
export const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
/** Chromium opens no URL longer than 2 MiB. */
const MAX_LINK_CHARACTERS = 2_000_000;
/** Fed in slices, the decompressor cannot run far past the limit before it is stopped. */
const SLICE_BYTES = 4096;

const UNPACKED_LIMIT = `more than ${megabytes(MAX_UNPACKED_BYTES)} unpacked, which is the limit for a link`;
const LENGTH_LIMIT = `longer than ${MAX_LINK_CHARACTERS / 1e6} million characters, which is the limit`;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  let offset = 0;
  let size = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new LinkError('too-large', `This link is too large: it holds ${UNPACKED_LIMIT}.`);
    }
    chunks.push(next.value);
  }
  return JSON.parse(await new Blob(chunks).text());
}

/** The fragment, without `#`. Throws a LinkError for what could not be opened again. */
export async function encodeLink(snapshot: Snapshot): Promise<string> {
  const json = new Blob([JSON.stringify(snapshot)]);
  const advice = 'Remove large files, or send the scenario file instead.';
  if (json.size > MAX_UNPACKED_BYTES) throw new LinkError('too-large', `This is ${UNPACKED_LIMIT}. ${advice}`);
  parseSnapshot(JSON.parse(await json.text()));
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const data = toBase64Url(new Uint8Array(packed));
  if (data.length > MAX_LINK_CHARACTERS)
    throw new LinkError('too-large', `The link would be ${LENGTH_LIMIT}. ${advice}`);
  return `v${LINK_VERSION}.${data.length}.${data}`;
}

function damaged(): LinkError {
  return new LinkError('corrupt', 'This link is damaged: some of its characters were changed. Ask for it again.');
}

function packedData(link: string): string {
  // Mail programs wrap long lines.
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|%0A|%0D|%20/gi, '');
  const [head, version, length] = /^v(\d+)(?:$|\.(?:(\d+)\.)?)/.exec(fragment) ?? [];
  if (!head) throw new LinkError('not-a-link', 'This is not a Hooklab link: those have `#v1.` after the address.');
  if (Number(version) > LINK_VERSION) {
    throw new LinkError(
      'newer-version',
      `This link was made by a newer version of Hooklab (format ${version}). Update Hooklab to open it.`,
    );
  }
  if (Number(length) > MAX_LINK_CHARACTERS)
    throw new LinkError('too-large', `This link is too large: it is ${LENGTH_LIMIT}.`);
  const data = fragment.slice(head.length);
  if (length === undefined && /\D/.test(data)) throw damaged();
  if (length === undefined || data.length < Number(length)) {
    const count = length === undefined ? '' : `: ${Number(length) - data.length} of its characters are missing`;
    throw new LinkError('cut-off', `This link is cut off${count}. Copy the whole link, or ask for it again.`);
  }
  // What follows is the punctuation of the sentence that the link stood in.
  return data.slice(0, Number(length));
}

/** Takes a fragment, with or without `#`, or a whole URL. Throws a LinkError. */
export async function decodeLink(link: string): Promise<Snapshot> {
  const data = packedData(link);
  try {
    return parseSnapshot(await unpack(fromBase64Url(data)));
  } catch (error) {
    throw error instanceof LinkError ? error : damaged();
  }
}
