import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fingerprint, ROOT, whenStale } from "@/bin/bootstrap/files.mjs";
import { isInstalled } from "@/bin/bootstrap/install.mjs";
import { isSupportedNode } from "@/bin/bootstrap/launch.mjs";
import { npm, step } from "@/bin/bootstrap/run.mjs";

let root: string;
beforeEach(() => void (root = mkdtempSync(path.join(tmpdir(), "numberyard-test-"))));
afterEach(() => {
  rmSync(root, { recursive: true });
  vi.restoreAllMocks();
});

function write(file: string, content: unknown) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), JSON.stringify(content));
}

test("the least Node of each line is accepted", () => {
  expect(["20.19.0", "22.12.0", "24.0.0", "100.0.0"].filter((version) => !isSupportedNode(version))).toEqual([]);
});

test("every package that the product needs accepts the least Node of each line", () => {
  const refuses = (version: string) => `:attr(engines, [node]):not(:semver(${version}, :attr(engines, [node])))`;
  function refusing(...versions: string[]) {
    const { file, args, shell } = npm(["query", "--package-lock-only", "--offline", versions.map(refuses).join()]);
    const found = JSON.parse(execFileSync(file, args, { cwd: ROOT, shell, encoding: "utf8", maxBuffer: Infinity }));
    return (found as Record<string, unknown>[])
      .filter(({ dev, devOptional, optional }) => !dev && !devOptional && !optional)
      .map(({ name }) => name);
  }
  expect(refusing("20.19.0", "22.12.0", "24.0.0")).toEqual([]);
  expect(refusing("18.0.0")).toContain("better-sqlite3");
});

test("the fingerprint follows edits, new names and deletions, and not dates", () => {
  const now = () => fingerprint(root, ["lib", "absent"]);
  write("lib/deep/a.ts", 1);
  const first = now();
  write("lib/deep/a.ts", 1);
  write("lib/.DS_Store", 1);
  expect(now()).toBe(first);

  write("lib/deep/a.ts", 2);
  const edited = now();
  renameSync(path.join(root, "lib/deep/a.ts"), path.join(root, "lib/deep/b.ts"));
  const renamed = now();
  rmSync(path.join(root, "lib/deep/b.ts"));
  expect(new Set([first, edited, renamed, now()]).size).toBe(4);
});

test("finished work is not repeated, and interrupted work is, even when the source is changed back", async () => {
  const stamp = path.join(root, "out", "stamp");
  const make = vi.fn(async () => undefined);
  await whenStale(stamp, "first", make);
  await whenStale(stamp, "first", make);
  expect(make).toHaveBeenCalledTimes(1);

  await expect(whenStale(stamp, "second", () => Promise.reject(new Error("interrupted")))).rejects.toThrow();
  await whenStale(stamp, "first", make);
  expect(make).toHaveBeenCalledTimes(2);
});

test("packages count as installed only when npm finished, at the lockfile's versions", () => {
  const lockfile = (version: string) => ({ packages: { "node_modules/a": { version } } });
  const forAnotherSystem = { "node_modules/b": { version: "1", optional: true } };
  write("package-lock.json", { packages: { "": {}, ...lockfile("2").packages, ...forAnotherSystem } });
  write("node_modules/a/package.json", {});
  expect(isInstalled(root)).toBe(false);
  write("node_modules/.package-lock.json", lockfile("1"));
  expect(isInstalled(root)).toBe(false);
  write("node_modules/.package-lock.json", lockfile("2"));
  expect(isInstalled(root)).toBe(true);
  rmSync(path.join(root, "node_modules/a"), { recursive: true });
  expect(isInstalled(root)).toBe(false);
});

test("a step shows its program's output only on failure, and only on standard error", async () => {
  let shown = "";
  vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((shown += text)));
  const program = (code: number) => ({
    file: process.execPath,
    args: ["-e", `console.log("chatter"); process.exitCode = ${code}`],
  });
  await step("Working", program(0), "It failed.");
  expect(shown).toMatch(/Working… .*done in \d+ s\n$/);
  expect(shown).not.toContain("chatter");
  await expect(step("Working", program(1), "It failed.")).rejects.toThrow("It failed.");
  expect(shown).toContain("chatter");
});
