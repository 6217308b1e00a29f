import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BoardForm } from "@/components/board/BoardForm";
import { offerOf } from "@/components/choose/offers";
import { GAME_CARDS } from "@/components/games/list";
import { ButtonLink } from "@/components/ui/Button";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { PageHeader } from "@/components/ui/PageHeader";
import { requireTeacher } from "@/lib/server/auth/current";
import { BOARD_GAMES, gameLeftOpen } from "@/lib/server/board/board";
import { startAtBoard } from "./actions";

export const metadata: Metadata = { title: "No devices needed" };

export default async function BoardPage({
  searchParams,
}: {
  searchParams: Promise<{ level?: string }>;
}): Promise<ReactNode> {
  const level = (await searchParams).level === "early" ? "early" : "white";
  const open = await gameLeftOpen(await requireTeacher());
  return (
    <>
      <KeepFresh drawing={crypto.randomUUID()} />
      <PageHeader
        title="No devices needed"
        description="Teams play on the projector, with you or a child at the board. It needs no class list, and nothing is recorded."
        actions={
          open && (
            <ButtonLink href={`/board/${open.id}`} prefetch={false}>
              Carry on with {GAME_CARDS[open.game].name}
            </ButtonLink>
          )
        }
      />
      <BoardForm offers={BOARD_GAMES.map((game) => offerOf(game))} level={level} start={startAtBoard} />
    </>
  );
}
