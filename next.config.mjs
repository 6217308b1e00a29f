import { fileURLToPath } from "node:url";

// The `numberyard` command sets this too. Here it also covers `next` run by hand.
process.env.NEXT_TELEMETRY_DISABLED = "1";

const GAME_PAGES = ["app/(yard)/play/[matchId]/page", "app/(yard)/lesson/page", "app/(yard)/homework/[sessionId]/page"];

/**
 * Our own code that every game page needs, with its icons, as one script. Left alone, webpack copies small shared modules into the
 * layout's, the page's and the game's scripts, and a tablet fetches them up to three times.
 */
const gameFrame = {
  name: "game-frame",
  enforce: true,
  priority: 20,
  /**
   * @param {{ resource?: string }} module
   * @param {{ chunkGraph: { getModuleChunks(module: object): { name?: string }[] } }} context
   * @returns {boolean}
   */
  test(module, { chunkGraph }) {
    if (!/\.tsx?$|node_modules.(lucide-react|clsx)\b/.test(module.resource ?? "")) return false;
    const chunks = chunkGraph.getModuleChunks(module).map(({ name }) => name);
    return GAME_PAGES.every((page) => chunks.includes(page));
  },
};

/** @type {import("next").NextConfig} */
const config = {
  serverExternalPackages: ["better-sqlite3", "@prisma/adapter-better-sqlite3", "fontkit", "nodemailer", "pdfkit"],
  // Otherwise a stray lockfile in a folder above this one is taken for the project's root.
  outputFileTracingRoot: fileURLToPath(new URL(".", import.meta.url)),
  webpack(webpack, { dev, isServer }) {
    if (!dev && !isServer) webpack.optimization.splitChunks.cacheGroups.gameFrame = gameFrame;
    return webpack;
  },
  // Without this, Next takes the setting above for a mistake whenever Turbopack is the bundler.
  turbopack: {},
  poweredByHeader: false,
  // `npm run dev` lists requests, and a family's address is its key.
  logging: { incomingRequests: { ignore: [/^\/family\//] }, serverFunctions: false },
  // `npm test` checks the types; a teacher's first start should not wait for it again.
  typescript: { ignoreBuildErrors: true },
  // So that `npm run dev` can be tried from a tablet.
  allowedDevOrigins: ["127.0.0.1", "10.*.*.*", "172.*.*.*", "192.168.*.*", "*.local", "school.test"],
  // `npm run dev` would otherwise write files of its own into the project.
  agentRules: false,
};

export default config;
