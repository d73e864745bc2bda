import type { KnipConfig } from 'knip';
import { EMULATION_ASSETS } from './lib/hosts/browser/emulation/assets';
import { PACKAGE_ASSETS } from './lib/hosts/browser/packages/assets';
import { SESSION_PROGRAMS } from './lib/real/programs';

const sandboxBundles = Object.values({ ...EMULATION_ASSETS, ...PACKAGE_ASSETS }).flatMap((asset) =>
  'entry' in asset ? asset.entry : [],
);

export default {
  // What is bundled, started or read by its path. Knip finds the routes, the tests and the npm scripts itself.
  entry: [
    'lib/{cli,hosts/node/worker,hosts/browser/worker}/main.ts',
    'lib/api/index.ts',
    'lib/build/declarations.ts',
    'lib/protocol/sdk-types/{sdk,sdk-tools}.ts',
    'lib/hosts/browser/emulation/nothing.cjs',
    'e2e/bench/confirmed.ts',
    '**/*.slow.ts',
    ...sandboxBundles,
    ...Object.values(SESSION_PROGRAMS),
  ],
  project: ['{app,lib,e2e}/**/*.{ts,tsx,js,cjs}', '!e2e/fixtures/**'],
  // Knip takes it for Node's module of that name. The sandbox's bundles get the package.
  ignoreDependencies: ['events'],
  ignoreBinaries: ['bwrap', 'openssl', 'perl'],
} satisfies KnipConfig;
