import { encodeLink } from '@/lib/share/link';
import type { Snapshot } from '@/lib/share/types';
import { BASE_PATH } from '../../_ui/base-path';

export async function shareUrl(snapshot: Snapshot): Promise<string> {
  return `${location.origin}${BASE_PATH}/#${await encodeLink(snapshot)}`;
}
