import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { HowToJoin } from "@/components/desk/pupils/HowToJoin";
import { Register } from "@/components/desk/pupils/Register";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { classesOf } from "@/lib/server/classes/classes";
import { registerOf, removedPupilsOf } from "@/lib/server/classes/pupils";
import { pupilOrigin } from "@/lib/server/http/addresses";
import {
  addPupils,
  movePupils,
  removePupil,
  resetPicturePassword,
  restorePupil,
  setAccess,
  setLevels,
  setStages,
  setYearGroups,
  unlockPupil,
  updatePupil,
} from "./actions";

export const metadata: Metadata = { title: "Pupils" };

export default async function PupilsPage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, code } = await orNotFound(classOf(teacher, (await params).classId));
  const pupils = await registerOf(teacher, id);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_17rem] *:only:col-span-full">
      <KeepFresh watched drawing={crypto.randomUUID()} />
      {pupils.length > 0 && (
        <HowToJoin
          classId={id}
          code={code}
          origin={pupilOrigin(await headers())}
          className="lg:sticky lg:top-4 lg:order-last"
        />
      )}
      <Register
        classId={id}
        pupils={pupils}
        removed={await removedPupilsOf(teacher, id)}
        otherClasses={(await classesOf(teacher)).flatMap((each) =>
          each.id === id ? [] : { id: each.id, name: each.name },
        )}
        actions={{
          addPupils,
          movePupils,
          removePupil,
          resetPicturePassword,
          restorePupil,
          setAccess,
          setLevels,
          setStages,
          setYearGroups,
          unlockPupil,
          updatePupil,
        }}
      />
    </div>
  );
}
