import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compilerSettings } from "@/bin/bootstrap/driver.mjs";
import { ROOT } from "@/bin/bootstrap/files.mjs";

/** An installed copy, beside a driver that is only as good as its "binary" says and an npm that writes `rebuilt` there. */
function installed(binaryIs: string, rebuilt: string) {
  const root = mkdtempSync(path.join(tmpdir(), "numberyard-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [ours, driver] = [path.join(root, "node_modules/numberyard"), path.join(root, "node_modules/better-sqlite3")];
  const [binary, diary] = [path.join(driver, "build/Release/better_sqlite3.node"), path.join(root, "diary")];
  const prelude = `const fs = require("fs"), binary = ${JSON.stringify(binary)}, diary = ${JSON.stringify(diary)};`;
  const files = {
    [binary]: binaryIs,
    [path.join(driver, "package.json")]: "{}",
    [path.join(driver, "index.js")]: `${prelude} fs.appendFileSync(diary, "tried ");
      module.exports = class { close() {} prepare() { if (fs.readFileSync(binary, "utf8") !== "sound") process.exit(134) } }`,
    [path.join(root, "npm-cli.js")]:
      `${prelude} fs.appendFileSync(diary, process.argv[3] + " " + require("path").basename(process.cwd()) + " ");
      fs.writeFileSync(binary, "${rebuilt}")`,
    [path.join(ours, "dist/cli/main.js")]: `exports.main = () => console.log("ran")`,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  cpSync(path.join(ROOT, "bin"), path.join(ours, "bin"), { recursive: true });
  function command() {
    writeFileSync(diary, "");
    const env = { ...process.env, npm_execpath: path.join(root, "npm-cli.js") };
    const ended = spawnSync(process.execPath, [path.join(ours, "bin/numberyard.mjs")], { env, encoding: "utf8" });
    return { ...ended, did: readFileSync(diary, "utf8").trim() };
  }
  return { command, binary };
}

test("an installed copy mends its driver, and tries it again only when it has changed", () => {
  const { command, binary } = installed("faulty", "sound");
  expect(command()).toMatchObject({ stdout: "ran\n", did: "tried install better-sqlite3 tried" });
  expect(command()).toMatchObject({ stdout: "ran\n", did: "" });
  utimesSync(binary, 1, 1);
  expect(command()).toMatchObject({ stdout: "ran\n", did: "tried" });
});

test("a driver that a rebuild does not mend stops the command, which says what to do", () => {
  const { status, stdout, stderr } = installed("faulty", "faulty").command();
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("install Node 22 or 26");
});

test("only the releases of Node whose own headers are faulty compile with others", () => {
  const versions = ["22.19.0", "24.18.1", "24.19.0", "24.21.0", "26.19.0"];
  const others = versions.filter((version) => compilerSettings(version).npm_package_config_node_gyp_target);
  expect(others).toEqual(["24.19.0", "24.21.0"]);
});
