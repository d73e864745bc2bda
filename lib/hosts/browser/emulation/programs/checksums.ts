import { md5, sha1 } from '@noble/hashes/legacy';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { readFlags } from '../flags';
import { printOperands } from '../operands';
import type { Program } from '../process';

function checksum(hash: (text: string) => Uint8Array): Program {
  return (process) => {
    const { operands } = readFlags(process.name, process.args, '', { mixed: true });
    return printOperands(process, operands, (text, name) => `${bytesToHex(hash(text))}  ${name}\n`);
  };
}

export const md5sum = checksum(md5);
export const sha1sum = checksum(sha1);
export const sha256sum = checksum(sha256);
