import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { SignInCards } from "@/components/desk/pupils/SignInCards";
import { BackLink } from "@/components/ui/BackLink";
import { EmptyState } from "@/components/ui/EmptyState";
import { PageHeader } from "@/components/ui/PageHeader";
import { PrintButton } from "@/components/ui/PrintButton";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { cardTokensOf, registerOf } from "@/lib/server/classes/pupils";
import { pupilOrigin } from "@/lib/server/http/addresses";

export const metadata: Metadata = { title: "Sign-in cards" };

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Promise<{ pupil?: string | string[] }>;
}

export default async function CardsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, name, code } = await orNotFound(classOf(teacher, (await params).classId));
  const only = [(await searchParams).pupil ?? []].flat();
  const pupils = (await registerOf(teacher, id)).filter((pupil) => only.length === 0 || only.includes(pupil.id));
  const back = <BackLink href={`/desk/classes/${id}/pupils`}>All pupils</BackLink>;
  if (pupils.length === 0)
    return (
      <EmptyState title="No cards to print" action={back}>
        Each pupil in the class has a card here.
      </EmptyState>
    );
  return (
    <>
      <div className="print:hidden">
        {back}
        <PageHeader
          as="h2"
          title="Sign-in cards"
          description="Eight to a page, on A4 or Letter, in colour or black and white. Cut along the dashes. Each QR code signs its child in, so keep spare cards safe."
          actions={<PrintButton />}
        />
      </div>
      <SignInCards
        nameOfClass={name}
        code={code}
        origin={pupilOrigin(await headers())}
        pupils={pupils}
        tokens={await cardTokensOf(teacher, id)}
      />
    </>
  );
}
