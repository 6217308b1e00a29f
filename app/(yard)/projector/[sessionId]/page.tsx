import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { sendControl } from "@/app/(desk)/desk/classes/[classId]/lesson/actions";
import { orNotFound } from "@/app/answers";
import { Projector } from "@/components/projector/Projector";
import { QrCode } from "@/components/ui/QrCode";
import { requireTeacher } from "@/lib/server/auth/current";
import { pupilOrigin } from "@/lib/server/http/addresses";
import { joinAddress } from "@/lib/server/projector/address";
import { shownSession } from "@/lib/server/projector/session";
import { setProjector, setTalk } from "../actions";

export const metadata: Metadata = { title: "Projector" };

export default async function ProjectorPage({
  params,
}: {
  params: Promise<{ sessionId: string }>;
}): Promise<ReactNode> {
  const session = await orNotFound(shownSession(await requireTeacher(), (await params).sessionId));
  const { name, code } = session.class;
  const origin = pupilOrigin(await headers());
  const address = joinAddress(origin);
  const way = address === null ? null : { address, qrCode: <QrCode value={`${origin}/join/${code}`} /> };
  return (
    <Projector
      sessionId={session.id}
      className={name}
      door={{ code, way }}
      actions={{ sendControl, setProjector, setTalk }}
    />
  );
}
