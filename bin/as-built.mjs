// How a running server has its backups made: without first installing or building, which would change its own files.
import { launch } from "./bootstrap/launch.mjs";

launch(async () => {
  /** @type {unknown} */
  const bundle = await import(new URL("../dist/cli/main.js", import.meta.url).href);
  await /** @type {typeof import("../lib/cli/main")} */ (bundle).main(process.argv);
});
