import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Browser, Page } from "playwright";
import { fingerprint, ROOT, whenStale } from "@/bin/bootstrap/files.mjs";
import { step, tool } from "@/bin/bootstrap/run.mjs";
import { TABLET } from "./scenes";
import { watchScripts } from "./scripts";

const FOLDER = path.join(ROOT, "dist", "empty-page");

const FILES = {
  "next.config.mjs": 'export default { output: "export" };',
  "app/layout.js": "export default function Layout({ children }) { return <html><body>{children}</body></html>; }",
  "app/page.js": "export default function Page() { return null; }",
};

async function build(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(path.join(FOLDER, "app"), { recursive: true });
  for (const [file, text] of Object.entries(FILES)) writeFileSync(path.join(FOLDER, file), text);
  await step(
    "Building an empty page",
    { ...tool("next", ["build", "--webpack", FOLDER]), env: { NODE_ENV: "production" } },
    "The empty page could not be built.",
  );
}

/** An app of its own, with one page that shows nothing. `before` is given the page before it loads. */
async function openEmptyPage<Seen>(browser: Browser, before: (page: Page) => Seen): Promise<[Page, Seen]> {
  await whenStale(path.join(FOLDER, ".stamp"), fingerprint(ROOT, ["package-lock.json"]), build);
  const page = await browser.newPage(TABLET);
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: path.join(FOLDER, "out", pathname) });
  });
  const seen = before(page);
  await page.goto("http://empty.test/index.html", { waitUntil: "networkidle" });
  return [page, seen];
}

/** What Next and React cost alone. */
export async function weighEmptyPage(browser: Browser): Promise<number> {
  const [page, weigh] = await openEmptyPage(browser, watchScripts);
  const { kb } = await weigh();
  await page.close();
  return kb;
}

/** The empty page with one plain button, which counts its presses: what this machine takes to show any tap. */
export async function openBareButton(browser: Browser): Promise<Page> {
  const [page] = await openEmptyPage(browser, () => undefined);
  await page.evaluate(() => {
    const button = document.body
      .appendChild(document.createElement("main"))
      .appendChild(document.createElement("button"));
    button.textContent = "0";
    button.addEventListener("click", () => (button.textContent = String(Number(button.textContent) + 1)));
  });
  return page;
}
