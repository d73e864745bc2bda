/** The programs that run inside the sandbox, by the names of their bundles. */
export const SESSION_PROGRAMS = {
  session: 'lib/real/session/main.ts',
  'mcp-server': 'lib/real/session/mcp-server.ts',
};

/** Where the sandbox has Hooklab's own Python files. */
export const PYTHON_PROGRAMS = '/hooklab-python';
