import { House, Play } from "lucide-react";
import type { Metadata } from "next";
import { headers } from "next/headers";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CopyLink } from "@/components/free-play/CopyLink";
import { describeOffer } from "@/components/free-play/offer-words";
import { InvitationOver, WaitingRoom } from "@/components/free-play/WaitingRoom";
import { GAME_CARDS } from "@/components/games/list";
import { LessonCall } from "@/components/lesson/LessonCall";
import { HowToButton } from "@/components/match/HowToButton";
import { QrCode } from "@/components/ui/QrCode";
import { ForGuest } from "@/components/voice/ForGuest";
import { Hand } from "@/components/voice/Hand";
import { Interlude } from "@/components/yard/Interlude";
import { yardButtonClass } from "@/components/yard/YardButton";
import { ActionButton } from "@/components/yard/YardForm";
import { BAR_BUTTON, YardFrame } from "@/components/yard/YardFrame";
import { currentActor } from "@/lib/server/auth/current";
import { invitationFor, type Offer } from "@/lib/server/free-play/feeds";
import { pupilOrigin } from "@/lib/server/http/addresses";
import { accept, decline, withdraw } from "../../play/actions";
import { homeOf } from "../../play/home";

export const metadata: Metadata = { title: "Invitation", robots: { index: false } };

async function LinkToShare({ id }: { id: string }): Promise<ReactNode> {
  const link = `${pupilOrigin(await headers())}/invite/${id}`;
  return (
    <>
      <QrCode value={link} label="QR code of the link" className="size-[clamp(10rem,36dvh,20rem)] rounded-2xl" />
      <p>Let them scan this, or send them the link. The game starts when they arrive.</p>
      <CopyLink link={link} />
    </>
  );
}

/** Opening a link takes no seat, since a messaging app opens it too, to make its preview. */
function Invited({ offer }: { offer: Offer }): ReactNode {
  const { Emblem } = GAME_CARDS[offer.game];
  const emblem = (
    <div className="size-44">
      <Emblem />
    </div>
  );
  return (
    <Interlude
      title={`${offer.friend?.name ?? "A friend"} wants to play!`}
      line={describeOffer(offer)}
      picture={emblem}
    >
      <ActionButton
        action={accept}
        fields={{ id: offer.id }}
        className={yardButtonClass("gold", "relative h-16 px-12 text-2xl")}
      >
        <Play aria-hidden className="fill-current" />
        Play
        <Hand />
      </ActionButton>
    </Interlude>
  );
}

export default async function InvitationPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const actor = await currentActor();
  const state = await invitationFor(actor, (await params).id);
  if (state.status === "accepted") redirect(`/play/${state.matchId}`);
  const isPupil = actor?.kind === "pupil";
  const why = isPupil ? "You can ask a classmate from your home page." : "A link works for one friend, for an hour.";
  return (
    <ForGuest early={!isPupil && state.status !== "over" && state.offer.level === "early"}>
      <YardFrame
        title="Numberyard"
        corner={
          state.status === "received" && (
            <Link href={homeOf(actor)} prefetch={false} aria-label="Leave" className={BAR_BUTTON}>
              <House aria-hidden />
            </Link>
          )
        }
        tools={state.status !== "over" && <HowToButton game={state.offer.game} />}
      >
        {isPupil && <LessonCall />}
        {state.status === "over" && <InvitationOver title="That invitation is over" line={why} home={homeOf(actor)} />}
        {state.status === "received" && <Invited offer={state.offer} />}
        {state.status === "sent" && (
          <WaitingRoom
            offer={state.offer}
            home={homeOf(actor, state.offer.level)}
            link={state.isLink && <LinkToShare id={state.offer.id} />}
            {...{ withdraw, accept, decline }}
          />
        )}
      </YardFrame>
    </ForGuest>
  );
}
