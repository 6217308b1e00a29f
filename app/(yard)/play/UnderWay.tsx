import type { ReactNode } from "react";
import { StillWaiting } from "@/components/free-play/StillWaiting";
import type { Actor } from "@/lib/server/auth/actor";
import { unansweredInvitation } from "@/lib/server/free-play/menu";
import { withdraw } from "./actions";

/** For a page where games are chosen: whoever comes Back to it finds the invitation that they sent. */
export async function UnderWay({ actor }: { actor: Actor | null }): Promise<ReactNode> {
  const id = actor && (await unansweredInvitation(actor));
  return id && <StillWaiting key={id} id={id} withdraw={withdraw} />;
}
