import * as zod from 'zod';
import type { PackageBundle } from './lender';

const asModule = () => ({ ...zod, __esModule: true });

export const modules: PackageBundle['modules'] = () => ({ zod: asModule, 'zod/v4': asModule });
