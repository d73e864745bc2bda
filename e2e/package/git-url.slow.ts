// npm clones the last commit, installs its packages and builds it, which takes minutes: `npm run test:git-install`.
import { pathToFileURL } from 'node:url';
import { packagePath } from '@/lib/hosts/node/package-path';
import { testInstalled } from './installed';

testInstalled(async () => `git+${pathToFileURL(packagePath())}`);
