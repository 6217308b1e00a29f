import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { passOfToken, tokenAmong } from "@/lib/server/auth/cookies";
import { holderOf } from "@/lib/server/matches/stored";
import { config } from "@/lib/server/runtime";

/** Whom a limit counts against. */
export interface Sender {
  key: string;
  /** A guest costs nothing to make, so guests and the signed out count by address, where a whole school may stand. */
  isAddress: boolean;
}

const NEARBY = new BlockList();
NEARBY.addSubnet("127.0.0.0", 8);
NEARBY.addSubnet("10.0.0.0", 8);
NEARBY.addSubnet("172.16.0.0", 12);
NEARBY.addSubnet("192.168.0.0", 16);
NEARBY.addSubnet("fc00::", 7, "ipv6");
NEARBY.addAddress("::1", "ipv6");

/** A proxy's word is taken only if there is meant to be one and it is nearby, and only for the hop that it saw itself. */
export function addressOf({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? "";
  const told = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  const viaProxy = config().publicUrl && isIP(told) && NEARBY.check(peer, isIP(peer) === 6 ? "ipv6" : "ipv4");
  return viaProxy ? told : peer;
}

export async function senderOf(request: IncomingMessage): Promise<Sender> {
  const address = addressOf(request);
  const pass = await passOfToken(tokenAmong(request.headers.cookie));
  const isAddress = !pass || pass.kind === "guest";
  return { key: isAddress ? `address:${address}` : holderOf(pass), isAddress };
}
