import { join } from 'node:path';
import { packagePath } from '@/lib/hosts/node/package-path';
import { run, testInstalled } from './installed';

testInstalled(async (folder) => {
  // `npm test` has built already, and other tests are using the build.
  const name = await run(packagePath(), 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, name.trim());
});
