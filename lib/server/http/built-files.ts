import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { pathOf } from "./path";

const TYPES = new Map([
  [".js", "application/javascript; charset=UTF-8"],
  [".css", "text/css; charset=UTF-8"],
  [".svg", "image/svg+xml"],
]);

interface BuiltFile {
  file: string;
  type: string;
  caching: string;
  zipped?: Promise<Buffer>;
}

function takesGzip({ headers }: IncomingMessage): boolean {
  return headers["accept-encoding"]?.split(",").some((name) => name.trim() === "gzip") ?? false;
}

/** The build's scripts and styles and the pupils' pictures, each compressed once. Next would compress them again for every child in a class. */
export class BuiltFiles {
  /** By address. Only these are ever read, so no request can name another file. */
  private readonly files = new Map<string, BuiltFile>();

  constructor(folder: string, picturesFolder?: string) {
    this.add(folder, "/_next/static", "public, max-age=31536000, immutable");
    // A picture's name stays the same if it is redrawn.
    if (picturesFolder) this.add(picturesFolder, "/pictures", "public, max-age=86400");
  }

  private add(folder: string, prefix: string, caching: string): void {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      const [type, address] = [TYPES.get(path.extname(name)), `${prefix}/${name.split(path.sep).join("/")}`];
      if (type) this.files.set(address, { file: path.join(folder, name), type, caching });
    }
  }

  /** False if the request is for anything else, and has not been answered. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const built = this.files.get(pathOf(request.url));
    if (!built || request.method !== "GET" || request.headers.range || !takesGzip(request)) return false;
    const zipped = await (built.zipped ??= readFile(built.file).then(promisify(gzip))).catch(() => null);
    if (!zipped) {
      built.zipped = undefined;
      return false;
    }
    response.writeHead(200, {
      "Content-Type": built.type,
      "Content-Encoding": "gzip",
      "Content-Length": zipped.length,
      "Cache-Control": built.caching,
      Vary: "Accept-Encoding",
    });
    response.end(zipped);
    return true;
  }
}
