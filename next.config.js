const basePath = (process.env.HOOKLAB_BASE_PATH ?? '').replace(/\/$/, '');

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // Every route becomes a folder with an index.html, which any static server can serve.
  trailingSlash: true,
  basePath,
  ...(process.env.HOOKLAB_OUT_DIR && { distDir: process.env.HOOKLAB_OUT_DIR }),
  env: { NEXT_PUBLIC_BASE_PATH: basePath },
  // `npm run typecheck` checks the whole project, so the build need not do it again.
  typescript: { ignoreBuildErrors: true },
  // The browser's source maps tell lib/build/finish-site.ts which libraries the site holds. No others are needed.
  productionBrowserSourceMaps: true,
  enablePrerenderSourceMaps: false,
  turbopack: {
    rules: { '**/monaco-editor/**/typescript/lib/lib.js': { loaders: ['./lib/build/without-dom-types.cjs'] } },
  },
  // Without these two, Next.js writes an AGENTS.md into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false, serverSourceMaps: false, turbopackInputSourceMaps: false },
  devIndicators: false,
};
