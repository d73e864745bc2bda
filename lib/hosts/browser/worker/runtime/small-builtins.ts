import path from 'path-browserify';

export function pathToFileURL(file: string): URL {
  return new URL(`file://${file.split('/').map(encodeURIComponent).join('/').replaceAll('%40', '@')}`);
}

export function fileURLToPath(url: string | URL): string {
  return decodeURIComponent(new URL(url).pathname);
}

export function createPath(cwd: () => string) {
  const resolve = (...parts: string[]) => path.resolve(cwd(), ...parts);
  const { join, normalize, isAbsolute, dirname, basename, extname, format, parse, sep, delimiter } = path;
  const members = { join, normalize, isAbsolute, dirname, basename, extname, format, parse, sep, delimiter };
  const posix = {
    ...members,
    resolve,
    relative: (from: string, to: string) => path.relative(resolve(from), resolve(to)),
  };
  return Object.assign(posix, { posix });
}

export function createOs(env: Record<string, string | undefined>, home: string) {
  return {
    EOL: '\n',
    devNull: '/dev/null',
    homedir: () => env.HOME ?? home,
    tmpdir: () => env.TMPDIR ?? '/tmp',
    platform: () => 'linux',
    type: () => 'Linux',
    arch: () => 'x64',
    hostname: () => 'sandbox',
    userInfo: () => ({ username: 'user', homedir: home, shell: '/bin/sh', uid: 1000, gid: 1000 }),
  };
}

export function createUrl(resolve: (file: string) => string) {
  return { URL, URLSearchParams, fileURLToPath, pathToFileURL: (file: string) => pathToFileURL(resolve(file)) };
}
