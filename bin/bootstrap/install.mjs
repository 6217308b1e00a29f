import { accessSync, constants, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { compilerSettings, ensureDriverLoads } from "./driver.mjs";
import { readJson, ROOT } from "./files.mjs";
import { cannotStart } from "./launch.mjs";
import { npm, step } from "./run.mjs";

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean, devOptional?: boolean }> }} Lockfile */

/** npm writes this last of all, so an install that was interrupted has none. */
const INSTALLED = path.join("node_modules", ".package-lock.json");

/**
 * @param {string} root
 * @returns {boolean} whether every package that the lockfile requires is there, at its version
 */
export function isInstalled(root) {
  const wanted = /** @type {Lockfile | undefined} */ (readJson(path.join(root, "package-lock.json")));
  const present = /** @type {Lockfile | undefined} */ (readJson(path.join(root, INSTALLED)));
  if (!wanted || !present) return false;
  return Object.entries(wanted.packages).every(([folder, { version, optional, devOptional }]) => {
    if (folder === "" || optional || devOptional) return true;
    return present.packages[folder]?.version === version && existsSync(path.join(root, folder));
  });
}

/** @returns {Promise<void>} */
async function install() {
  try {
    accessSync(ROOT, constants.W_OK);
  } catch {
    throw cannotStart(`Numberyard cannot install itself in ${ROOT}: copy that folder to somewhere you can write.`);
  }
  // A whole install can be topped up. After half of one nothing can be trusted, and `npm ci` starts again.
  const command = existsSync(path.join(ROOT, INSTALLED)) ? ["install", "--no-save"] : ["ci"];
  rmSync(path.join(ROOT, INSTALLED), { force: true });
  await step(
    "Installing packages (a few minutes, the first time)",
    {
      ...npm([...command, "--include=dev", "--no-audit", "--no-fund"]),
      // Naming any program as Prisma's native engine stops it being downloaded. Nothing here runs it.
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, ...compilerSettings(process.versions.node) },
    },
    "The packages could not be installed: check the internet connection (or, if gyp is named above, install Python and a C++ compiler), then run the command again.",
  );
}

/** @returns {Promise<void>} */
export async function ensureInstalled() {
  if (!isInstalled(ROOT)) await install();
  await ensureDriverLoads();
}
