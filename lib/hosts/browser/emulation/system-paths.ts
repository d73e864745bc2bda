const SYSTEM =
  /^\/(Applications|Library|System|Users|Volumes|bin|dev|etc|home|lib|lib64|mnt|nix|opt|private|proc|root|run|sbin|snap|srv|sys|usr|var)(\/|$)/;

/** Whether a real machine may have something there of which the sandbox knows nothing. */
export const isSystemPath = (path: string, home: string) => SYSTEM.test(path) && !`${path}/`.startsWith(`${home}/`);
