import type { Folders } from '../../protocol/placeholders';

/** The same in every browser, so that a shared link gives the same trace. */
export const SANDBOX_FOLDERS: Folders = { project: '/workspace/project', home: '/home/user' };
