import { type Marketplace, marketplaceIn } from '../../config/plugins/marketplace';
import { diskFiles } from '../../hosts/node/disk-files';

/** Empty where `root` is no marketplace. */
export function readMarketplace(root: string): Marketplace {
  return marketplaceIn(diskFiles({ project: root, home: root }));
}
