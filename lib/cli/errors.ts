export const EXIT = { passed: 0, failed: 1, unusable: 2 } as const;

/** A flag, file or folder that cannot be used. The message says how to mend it. */
export class UsageError extends Error {
  override name = 'UsageError';
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EFBIG: 'it would be larger than this process may write',
  ENOSPC: 'the disk is full',
  EEXIST: 'a file of that name is in the way',
};

export function systemReason(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? message;
}
