import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { DeckPages, DECKS, type DeckId } from "@/components/homework/paper/DeckPages";
import { Paper } from "@/components/homework/paper/pieces";
import { PrintHeader } from "@/components/homework/paper/PrintHeader";
import { BackLink } from "@/components/ui/BackLink";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import type { Query } from "../load";

export const metadata: Metadata = { title: "Cards to cut out" };

const DECK_IDS = Object.keys(DECKS) as DeckId[];

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Query;
}

export default async function DecksPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await orNotFound(classOf(await requireTeacher(), (await params).classId));
  const asked = (await searchParams)["deck"];
  const only = DECK_IDS.find((deck) => deck === asked);
  const root = `/desk/classes/${id}/homework`;
  return (
    <>
      <BackLink href={root}>All homework</BackLink>
      <PrintHeader
        title="Get It! cards to cut out"
        description="Twenty to a page, on A4 or Letter. Cut along the dashes. A colour of card for each deck makes them quick to sort."
        parts={[
          { label: "All three decks", href: `${root}/cards`, current: !only },
          ...DECK_IDS.map((deck) => ({ label: DECKS[deck].name, href: `?deck=${deck}`, current: deck === only })),
        ]}
      />
      <Paper>
        {(only ? [only] : DECK_IDS).map((deck) => (
          <DeckPages key={deck} deck={deck} />
        ))}
      </Paper>
    </>
  );
}
