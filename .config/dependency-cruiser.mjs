/** Each layer may import those after it, and none before it. */
const LAYERS = ["server", "homework", "games", "learning", "maths"];
const PURE = "^lib/(games|homework|learning|maths|roster)/";
/** Packages that have no clock, storage or network of their own. */
const PURE_PACKAGES =
  "^node_modules/(zod|papaparse|@types/papaparse|chardet|fflate|read-excel-file|pure-rand|edmonds-blossom-fixed|fraction\\.js|date-fns|@date-fns/tz)/";
const RUN_TIME = { dependencyTypesNot: ["type-only"] };

/** @type {import("dependency-cruiser").IConfiguration} */
const config = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-one-way`,
      comment: `Imports run app, cli → ${LAYERS.join(" → ")}.`,
      from: { path: `^lib/${layer}/` },
      to: { path: `^lib/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "pure",
      comment: "The rules know no database, browser, clock or network.",
      from: { path: PURE },
      to: { pathNot: [PURE, PURE_PACKAGES] },
    },
    {
      name: "lib-has-no-pages",
      from: { path: "^lib/", pathNot: "^lib/(cli|server/parents)/" },
      to: { path: "^(app|components)/" },
    },
    {
      name: "only-words-are-borrowed",
      comment: "Sentences live in components, and the command line, emails and PDFs say the same ones.",
      from: { path: "^lib/(cli|server/parents)/" },
      to: { path: "^(app|components)/", pathNot: "^components/.*-words\\.ts$" },
    },
    {
      name: "cli-is-an-entrance",
      from: { path: "^(app|components|lib)/", pathNot: "^lib/cli/" },
      to: { path: "^(bin|lib/cli)/" },
    },
    {
      name: "only-the-server-touches-prisma",
      from: { path: "^(app|components|lib)/", pathNot: "^lib/server/" },
      to: { path: ["^node_modules/(@prisma|better-sqlite3)/", "^lib/server/db/"], pathNot: "^lib/server/db/health" },
    },
    {
      name: "components-take-plain-data",
      comment: "They may name the server's types, and never run its code.",
      from: { path: "^(components|lib/client)/" },
      to: { path: "^lib/server/", ...RUN_TIME },
    },
    {
      name: "components-know-no-routes",
      comment: "A page hands them its actions. One file holds the defaults of those released without that.",
      from: { path: "^components/", pathNot: "/usual-actions\\.ts$" },
      to: { path: "^app/" },
    },
    {
      name: "the-product-stands-alone",
      from: { path: "^(app|bin|components|lib)/" },
      to: { path: "^(bench|tests)/" },
    },
    {
      name: "no-development-packages-at-run-time",
      from: { path: "^(app|components|lib)/" },
      to: { dependencyTypes: ["npm-dev", "npm-no-pkg"], ...RUN_TIME },
    },
    { name: "no-cycles", from: {}, to: { circular: true, viaOnly: RUN_TIME } },
    { name: "resolves", from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: ["node_modules", "^lib/server/db/generated/"] },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};

export default config;
