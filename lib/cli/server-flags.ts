import { InvalidArgumentError, Option, type Command } from "commander";
import { defaultDataDir } from "@/lib/server/data-folder";

export interface ServerFlags {
  port: number;
  host?: string;
  data: string;
  publicUrl?: string;
}

interface Defaults {
  dataDir: string;
  /** Each kind of server has its own, so that the demo never opens a real school's folder by accident. */
  dataVariable: string;
}

const REAL_SCHOOL: Defaults = { dataDir: defaultDataDir(), dataVariable: "NUMBERYARD_DATA" };

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a whole number up to 65535, such as 3000.");
}

function notBlank(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be blank.");
  return text;
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with nothing after its name, such as https://maths.example.org.");
}

export function dataOption({ dataDir, dataVariable }: Defaults = REAL_SCHOOL): Option {
  const data = new Option("--data <folder>", "the folder that holds the database");
  return data.env(dataVariable).argParser(notBlank).default(dataDir);
}

export function withServerFlags(command: Command, defaults: Defaults = REAL_SCHOOL): Command {
  const port = new Option("--port <number>", "the port to listen on; 0 takes any free one");
  const host = new Option("--host <address>", "listen on this address only; 127.0.0.1 keeps other devices out");
  const publicUrl = new Option("--public-url <address>", "the address from outside the school, for links and emails");
  return command
    .showHelpAfterError('--help lists the flags. With npm they follow a bare "--", as in: npm start -- --port 4000')
    .addOption(port.env("NUMBERYARD_PORT").argParser(parsePort).default(3000))
    .addOption(host.env("NUMBERYARD_HOST").argParser(notBlank))
    .addOption(dataOption(defaults))
    .addOption(publicUrl.env("NUMBERYARD_PUBLIC_URL").argParser(parseOrigin));
}
