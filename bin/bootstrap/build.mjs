import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ensureDriverLoads } from "./driver.mjs";
import { fingerprint, IS_CHECKOUT, ROOT, whenStale } from "./files.mjs";
import { ensureInstalled } from "./install.mjs";
import { step, tool } from "./run.mjs";
import { forPostgres, readSchema } from "./schema.mjs";

const COMMAND_FOLDER = path.join(ROOT, "dist", "cli");
export const COMMAND_BUNDLE = pathToFileURL(path.join(COMMAND_FOLDER, "main.js"));

const CLIENT_SOURCES = ["prisma/schema.prisma", "prisma/models", "package-lock.json", "bin/bootstrap/schema.mjs"];
const COMMAND_SOURCES = ["lib", "package.json", "package-lock.json", "tsconfig.json", "bin/bootstrap/build.mjs"];
const PAGE_SOURCES = [...COMMAND_SOURCES, "app", "components", "public", "next.config.mjs", "postcss.config.mjs"];

/**
 * @param {string} database
 * @param {string} schema
 * @returns {Promise<void>}
 */
function generateClient(database, schema) {
  return step(
    `Preparing the database code for ${database}`,
    { ...tool("prisma", ["generate", "--schema", schema]), env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath } },
    "The database code could not be generated: mend what is reported above, then run the command again.",
  );
}

/**
 * The packages and Prisma's generated clients: what the source needs in order to run at all.
 * @returns {Promise<void>}
 */
export async function ensureSourceRuns() {
  await ensureInstalled();
  const stamp = path.join(ROOT, "lib", "server", "db", "generated", ".stamp");
  await whenStale(stamp, fingerprint(ROOT, CLIENT_SOURCES), async () => {
    // Prisma refuses to write over the remains that one client's clearing leaves of the other.
    rmSync(path.dirname(stamp), { recursive: true, force: true });
    await generateClient("SQLite", "prisma");
    const copy = path.join(ROOT, "dist", "postgresql.prisma");
    mkdirSync(path.dirname(copy), { recursive: true });
    writeFileSync(copy, forPostgres(readSchema()));
    await generateClient("PostgreSQL", copy);
  });
}

/**
 * Next has no export map, so plain Node finds `next/headers` only as `next/headers.js`.
 * @type {import("esbuild").Plugin}
 */
const nextExtensions = {
  name: "next-extensions",
  setup(build) {
    build.onResolve({ filter: /^next\/[\w/-]+$/ }, (module) => ({ path: `${module.path}.js`, external: true }));
  },
};

/**
 * @param {string} entry
 * @param {string} folder which is emptied first
 * @returns {Promise<void>}
 */
export async function bundleForNode(entry, folder) {
  const { build } = await import("esbuild");
  rmSync(folder, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: folder,
    bundle: true,
    // Each command's `import()` becomes a file of its own, so `--help` never loads the server.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [nextExtensions],
    logLevel: "error",
  });
}

/** @returns {Promise<void>} */
export async function ensureCommandBuilt() {
  if (!IS_CHECKOUT) return ensureDriverLoads();
  await ensureSourceRuns();
  await whenStale(path.join(COMMAND_FOLDER, ".stamp"), fingerprint(ROOT, COMMAND_SOURCES), () =>
    bundleForNode("lib/cli/main.ts", COMMAND_FOLDER),
  );
}

/** @returns {Promise<void>} */
export async function ensureBuilt() {
  if (!IS_CHECKOUT) return;
  await ensureCommandBuilt();
  // webpack is the default because a Turbopack build holds links into node_modules, which break when it is packed.
  const bundler = process.env.NUMBERYARD_BUNDLER === "turbopack" ? "--turbopack" : "--webpack";
  await whenStale(path.join(ROOT, ".next", "pages.stamp"), `${bundler} ${fingerprint(ROOT, PAGE_SOURCES)}`, () =>
    step(
      "Building the pages (only after a change)",
      { ...tool("next", ["build", bundler]), env: { NODE_ENV: "production" } },
      "The pages could not be built: mend what is reported above, then run the command again.",
    ),
  );
}

/**
 * npm's `prepare`, which it runs before it packs the project or installs it from a git URL, and also after any install
 * in a checkout. The last has no need of a build, and may be the one that a build is waiting for.
 * @returns {Promise<void>}
 */
export async function prepareForPacking() {
  const { npm_command: command = "", INIT_CWD: calledFrom = ROOT } = process.env;
  const calledFromOutside =
    path.relative(ROOT, calledFrom).startsWith("..") || path.parse(ROOT).root !== path.parse(calledFrom).root;
  if (!["pack", "publish"].includes(command) && !calledFromOutside) return;
  delete process.env.NUMBERYARD_BUNDLER;
  await ensureBuilt();
}
