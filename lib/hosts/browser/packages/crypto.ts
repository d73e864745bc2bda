import { hmac } from '@noble/hashes/hmac';
import { md5, sha1 } from '@noble/hashes/legacy';
import { sha256, sha512 } from '@noble/hashes/sha2';
import { Buffer } from 'buffer/index.js';
import type { Lender } from './lender';

const HASHES = { md5, sha1, sha256, sha512 };

interface Digester {
  update(data: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** The everyday part of `node:crypto`. */
export function createCrypto({ offer, refuse }: Pick<Lender, 'offer' | 'refuse'>): object {
  const hashOf = (algorithm: string) => HASHES[algorithm as keyof typeof HASHES] ?? refuse(`the hash \`${algorithm}\``);

  function wrap(state: Digester): object {
    const hash: object = offer('Hash', {
      update(data: string, encoding?: string) {
        state.update(Buffer.from(data, encoding));
        return hash;
      },
      digest: (encoding?: string) =>
        encoding ? Buffer.from(state.digest()).toString(encoding) : Buffer.from(state.digest()),
    });
    return hash;
  }

  return offer('crypto', {
    createHash: (algorithm: string) => wrap(hashOf(algorithm).create()),
    createHmac: (algorithm: string, key: string) => wrap(hmac.create(hashOf(algorithm), Buffer.from(key))),
    randomBytes: (size: number) => Buffer.from(crypto.getRandomValues(new Uint8Array(size))),
    randomUUID: () => crypto.randomUUID(),
  });
}
