// Finds the Agent SDK that a project has installed.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SDK_PACKAGE } from '../hosts/shared/sdk-stub';
import type { Mount } from './sandbox';
import type { Runtime } from './types';

/** The entry module of the SDK that code in this folder would import. */
export function findSdk(folder: string): string | undefined {
  try {
    return createRequire(join(folder, 'package.json')).resolve(SDK_PACKAGE);
  } catch {
    return undefined;
  }
}

/** A package needs the others that were installed with it. */
const withItsPackages = (file: string) => /^.*?\/node_modules(?=\/)/.exec(file)?.[0] ?? file;

export function runtimeMounts({ sdk, executable }: Runtime): Mount[] {
  return [sdk, ...(executable ? [executable] : [])].map((file) => ({ from: withItsPackages(file) }));
}
