const HERE = 'lib/hosts/browser/packages';

/** Modules for SDK programs that are too large, or too rarely used, for the worker's own script. */
export const PACKAGE_ASSETS = {
  packages: {
    label: 'Loading modules',
    entry: `${HERE}/small-bundle.ts`,
    names: ['crypto', 'dotenv', 'dotenv/config'],
  },
  zod: { label: 'Loading zod', entry: `${HERE}/zod-bundle.ts`, names: ['zod', 'zod/v4'] },
};
