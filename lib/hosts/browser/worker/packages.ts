import { PACKAGE_ASSETS } from '../packages/assets';
import type { Lender, PackageBundle } from '../packages/lender';
import type { EmulationKit } from './emulation-kit';

/** Loads the bundles that the project's code may import, beforehand, since `require` cannot wait for one. */
export async function loadPackages(kit: EmulationKit, lender: Lender): Promise<Record<string, () => object>> {
  const texts = kit.disk
    .below('/')
    .filter((file) => /\.[cm]?[jt]s$/.test(file) && kit.disk.stat(file)?.kind === 'file' && !kit.disk.isUnread(file))
    .map((file) => kit.disk.read(file));
  const makers = {};
  for (const [asset, { names }] of Object.entries(PACKAGE_ASSETS)) {
    const mention = new RegExp(`['"](node:)?(${names.join('|')})['"]`);
    if (texts.some((text) => mention.test(text)))
      Object.assign(makers, (await kit.loadBundle<PackageBundle>(asset)).modules(lender));
  }
  return makers;
}
