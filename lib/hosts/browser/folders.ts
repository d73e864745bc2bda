import type { Folders } from '../../protocol/placeholders';

/** Side by side, as in the CLI, and the same in every browser, so that a shared link gives the same trace. */
export const SANDBOX_FOLDERS: Folders = { project: '/workspace/project', home: '/workspace/home' };
