"use client";

import { Repeat2 } from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { Hand } from "@/components/voice/Hand";
import { HearAgain, Prompt } from "@/components/voice/Prompt";
import { YardButton, yardButtonClass } from "@/components/yard/YardButton";
import { rememberClasses } from "@/lib/client/sign-in";
import { PicturePad, type DoorPupil } from "./PicturePad";

interface NamePickerProps {
  name: string;
  code: string;
  pupils: DoorPupil[];
  /** The other classes that this device has opened, such as a brother's or a sister's. */
  others: { name: string; code: string }[];
  /** Null in a class with no early learners. It answers whether the child is now signed in. */
  enterByPicture?: ((asking: { code: string; pupilId: string }) => Promise<boolean>) | null;
}

export function NamePicker({ name, code, pupils, others: remembered, enterByPicture }: NamePickerProps): ReactNode {
  const [others, setOthers] = useState(remembered);
  const [picked, setPicked] = useState<{ pupil: DoorPupil; open: boolean } | null>(null);
  const [asking, setAsking] = useState<string | null>(null);
  useEffect(() => rememberClasses([code, ...others.map((other) => other.code)]), [code, others]);

  // The teacher may turn the switch at any moment, so the server is asked at each tap.
  async function letIn({ id }: DoorPupil): Promise<boolean> {
    const isIn = (await enterByPicture?.({ code, pupilId: id }).catch(() => false)) ?? false;
    if (isIn) window.location.replace("/home");
    return isIn;
  }

  async function pick(pupil: DoorPupil): Promise<void> {
    if (asking !== null) return;
    setAsking(pupil.id);
    if (await letIn(pupil)) return;
    setAsking(null);
    setPicked({ pupil, open: true });
  }

  if (picked?.open)
    return (
      <PicturePad
        code={code}
        pupil={picked.pupil}
        letIn={() => letIn(picked.pupil)}
        onBack={() => setPicked({ ...picked, open: false })}
      />
    );
  return (
    <main className="yard flex min-h-dvh flex-col items-center gap-5 px-3 py-5 select-none sm:px-6">
      <header className="mt-auto flex items-center gap-3 text-center early:mb-3">
        <div>
          <p className="wrap-anywhere text-chalk/85">{name}</p>
          <h1 className="font-display text-3xl font-semibold sm:text-4xl">Tap your name</h1>
        </div>
        <Prompt text="Find your own picture, and tap it." />
        <HearAgain />
      </header>
      {others.length > 0 && (
        <nav aria-label="Other classes on this device" className="flex max-w-full flex-wrap justify-center gap-2">
          {others.map((other) => (
            <Link
              key={other.code}
              href={`/join/${other.code}`}
              replace
              prefetch={false}
              className={yardButtonClass("chalk", "max-w-full")}
            >
              <Repeat2 aria-hidden className="size-5 shrink-0" />
              <span className="truncate">I am in {other.name}</span>
            </Link>
          ))}
        </nav>
      )}
      {pupils.length === 0 && <p className="text-center text-lg">There are no names here yet. Ask your teacher.</p>}
      <div className="relative w-full max-w-6xl">
        {pupils.length > 0 && <Hand among />}
        <ul className="flex flex-wrap justify-center gap-x-2.5 gap-y-3.5">
          {pupils.map((pupil) => (
            <li key={pupil.id} className="flex w-26 sm:w-32">
              <button
                type="button"
                // Coming back from the pictures, the focus returns to where it was.
                autoFocus={pupil.id === picked?.pupil.id}
                aria-busy={pupil.id === asking}
                onClick={() => void pick(pupil)}
                className="flex w-full flex-col items-center gap-1 rounded-2xl bg-chalk px-0.5 py-2.5 font-display leading-tight font-semibold text-ink shadow-[0_4px_0_#0006] hover:bg-white active:translate-y-1 active:shadow-none aria-busy:translate-y-1 aria-busy:bg-sky aria-busy:shadow-none sm:text-lg"
              >
                <Picture id={pupil.avatar} className="size-12 sm:size-14 early:size-16" />
                <bdi className="my-auto line-clamp-3 wrap-anywhere">{pupil.name}</bdi>
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div className="mt-auto flex flex-wrap justify-center gap-2">
        <Link href="/join?another" prefetch={false} className={yardButtonClass("chalk")}>
          Not my class
        </Link>
        {others.length > 0 && <YardButton onClick={() => setOthers([])}>Forget other classes</YardButton>}
      </div>
    </main>
  );
}
