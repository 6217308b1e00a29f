import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// No test may find the user's own school, however the tests were started.
delete process.env.DATABASE_URL;

/** These are about SQLite's file or the demo, which is always in one, or about no database. */
const SQLITE_ONLY = [
  "background-plans",
  "backup-reader",
  "backups",
  "bootstrap",
  "command",
  "demo",
  "driver",
  "mail-faults",
  "migrations",
  "releases",
  "roster-command",
];

/** Loading the server afresh for each file would take longer than the tests. Each test clears the runtime. */
const SHARED_MODULES = { isolate: false, restoreMocks: true, unstubEnvs: true };

/** These replace a module, which they can do only if no other file has loaded it. */
const WITH_MOCKS = ["tests/integration/backups.test.ts", "tests/integration/demo.test.ts"];

/** @type {(folder: string) => string} */
const testsIn = (folder) => `tests/${folder}/**/*.test.{ts,tsx}`;

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // The default on two cores is one, and tests over sockets mostly wait.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { name: "unit", include: [testsIn("unit")] },
      { name: "integration", include: [testsIn("integration")], exclude: WITH_MOCKS, ...SHARED_MODULES },
      { name: "integration-apart", include: WITH_MOCKS },
      {
        name: "postgresql",
        include: [testsIn("integration"), testsIn("district")],
        exclude: SQLITE_ONLY.map((name) => `tests/integration/${name}.test.ts`),
        globalSetup: "tests/support/postgres-setup.ts",
        ...SHARED_MODULES,
        // Each query is a wait here. Projects with their own number of workers must run apart.
        maxWorkers: 5,
        sequence: { groupOrder: 1 },
      },
    ].map((test) => ({ extends: true, test })),
  },
});
