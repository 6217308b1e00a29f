import { statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { readJson } from "./files.mjs";
import { cannotStart } from "./launch.mjs";
import { npm, run, step } from "./run.mjs";

/**
 * The SQLite driver is native code, which stops loading when Node is upgraded, or if npm ran no install scripts. One
 * that was compiled with the wrong headers loads, and aborts when a statement is collected, so this has some collected.
 */
const PROBE = `
  const database = new (require("better-sqlite3"))(":memory:");
  for (let round = 0; round < 300; round++) globalThis.litter = [database.prepare("SELECT 1"), Array(5000).fill(0)];
  database.close();`;

/**
 * From 24.19, Node 24's headers give a driver that aborts (nodejs/node#65446). Earlier ones suit the whole line.
 * @param {string} version Node's, such as "24.19.0"
 * @returns {Record<string, string>} the environment for npm, wherever it may compile the driver
 */
export function compilerSettings(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return { JOBS: "max", ...(major === 24 && minor >= 19 && { npm_package_config_node_gyp_target: "24.16.0" }) };
}

/** @returns {Promise<boolean>} */
async function driverWorks() {
  return (await run({ file: process.execPath, args: ["--max-semi-space-size=1", "-e", PROBE] }, () => undefined)) === 0;
}

/**
 * Runs the driver's own script by name. From npm 12, `npm rebuild` passes over it and reports success.
 * @param {string} cwd the driver's folder
 * @returns {Promise<void>}
 */
async function refit(cwd) {
  await step(
    "Fitting the database driver to this version of Node",
    { ...npm(["run", "install"]), cwd, env: compilerSettings(process.versions.node) },
    "The database driver could not be fetched or compiled: check the internet connection, or install Python and a C++ compiler, then run the command again.",
  );
  if (await driverWorks()) return;
  throw cannotStart(
    `The database driver does not work with Node ${process.versions.node}, even when fitted afresh: install Node 22 or 26, then run the command again.`,
  );
}

/**
 * @param {string} folder the driver's
 * @returns {string} what changes when the driver must be tried again
 */
function fitOf(folder) {
  const binary = statSync(path.join(folder, "build", "Release", "better_sqlite3.node"), { throwIfNoEntry: false });
  return [process.version, process.platform, process.arch, binary?.mtimeMs].join(" ");
}

/** @returns {Promise<void>} */
export async function ensureDriverLoads() {
  const folder = path.dirname(createRequire(import.meta.url).resolve("better-sqlite3/package.json"));
  const stamp = path.join(folder, "build", "numberyard.stamp");
  if (readJson(stamp) === fitOf(folder)) return;
  if (!(await driverWorks())) await refit(folder);
  try {
    writeFileSync(stamp, JSON.stringify(fitOf(folder)));
  } catch {
    // A service may not write where it is installed, and tries the driver at each start.
  }
}
