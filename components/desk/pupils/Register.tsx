"use client";

import { Eye, EyeOff, Plus, Users } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { Button } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { Panel } from "@/components/ui/Panel";
import { toggled } from "@/components/ui/toggled";
import { AddPupils } from "./AddPupils";
import { ChosenBar, type ChosenDialog } from "./ChosenBar";
import { EditPupil } from "./EditPupil";
import { MovePupils } from "./MovePupils";
import { PupilRow } from "./PupilRow";
import { RemovedPupils } from "./RemovedPupils";
import { SetAccess } from "./SetAccess";
import { SetStage } from "./SetStage";
import { SetYearGroup } from "./SetYearGroup";
import type { ListedPupil, OtherClass, RegisterActions, RegisteredPupil, Send } from "./types";

const NEWS_SHOWN_MS = 6000;

interface RegisterProps {
  classId: string;
  pupils: RegisteredPupil[];
  removed: ListedPupil[];
  otherClasses: OtherClass[];
  actions: RegisterActions;
}

export function Register({ classId, pupils, removed, otherClasses, actions }: RegisterProps): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  // Hidden at first, since a teacher's screen is often on the board.
  const [showPictures, setShowPictures] = useState(false);
  const [dialog, setDialog] = useState<ChosenDialog | "add" | null>(null);
  // As they were when the dialog opened: a move takes them off the list before it closes.
  const [moving, setMoving] = useState<ListedPupil[]>([]);
  const [editingId, setEditingId] = useState<string | null>(null);
  const [news, setNews] = useState<{ line: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  const root = `/desk/classes/${classId}/pupils`;
  const everyone = pupils.map(({ id }) => id);
  const chosen = everyone.filter((id) => ticked.includes(id));
  const chosenPupils = pupils.filter(({ id }) => chosen.includes(id));
  const chosenEarly = chosenPupils.filter(({ profile }) => profile.level === "early");
  const editing = pupils.find(({ id }) => id === editingId);
  const cardsOf = (ids: string[]): string =>
    ids.length === pupils.length ? `${root}/cards` : `${root}/cards?pupil=${ids.join("&pupil=")}`;

  const send: Send = async (action, pupilIds, whenDone, data = new FormData()) => {
    data.set("classId", classId);
    for (const id of pupilIds) data.append("pupilId", id);
    const answer = await actions[action](data);
    if (answer.status !== "done") return answer;
    setNews({ line: answer.message ?? whenDone });
    if (action === "removePupil") setEditingId(null);
    return answer;
  };

  const shared = { send, onClose: (): void => setDialog(null) };

  async function unlock({ id, displayName }: RegisteredPupil): Promise<void> {
    const answer = await send("unlockPupil", [id], `${displayName} can try again now.`).catch(() => null);
    if (answer?.status !== "done")
      setNews({ line: `${displayName} could not be unlocked. Reload the page and try again.` });
  }

  return (
    <Panel
      title={countOf(pupils.length, "pupil")}
      actions={
        <>
          {pupils.length > 0 && (
            <Button size="small" onClick={() => setShowPictures(!showPictures)}>
              {showPictures ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
              {showPictures ? "Hide passwords" : "Show passwords"}
            </Button>
          )}
          <Button size="small" tone={pupils.length === 0 ? "primary" : "plain"} onClick={() => setDialog("add")}>
            <Plus aria-hidden />
            Add pupils
          </Button>
        </>
      }
    >
      {pupils.length === 0 && (
        <EmptyState icon={<Users />} title="Nobody is in this class">
          Add pupils by typing or pasting their names, or from a file. To bring them from another class, tick them
          there.
        </EmptyState>
      )}
      <div className="-mx-3">
        {pupils.length > 0 && (
          <label className="flex min-h-11 cursor-pointer items-center gap-4 px-3.25 text-sm text-muted">
            <input
              type="checkbox"
              checked={chosen.length === pupils.length}
              onChange={(event) => setTicked(event.target.checked ? everyone : [])}
              className="size-4.5 shrink-0 accent-yard"
            />
            Choose everyone, or tick some, to set their level, access, year or class
          </label>
        )}
        <ul aria-label="Pupils">
          {pupils.map((pupil) => (
            <PupilRow
              key={pupil.id}
              pupil={pupil}
              href={`${root}/${pupil.id}`}
              chosen={chosen.includes(pupil.id)}
              showPictures={showPictures}
              onChoose={() => setTicked(toggled(chosen, pupil.id))}
              onEdit={() => setEditingId(pupil.id)}
              onUnlock={() => void unlock(pupil)}
            />
          ))}
        </ul>
        <RemovedPupils pupils={removed} send={send} />
      </div>
      {chosen.length > 0 && (
        <ChosenBar
          chosen={chosen}
          cardsHref={cardsOf(chosen)}
          send={send}
          onDone={() => setTicked([])}
          hasEarly={chosenEarly.length > 0}
          onOpen={(which) => {
            setMoving(chosenPupils);
            setDialog(which);
          }}
        />
      )}
      {dialog === "year" && <SetYearGroup pupils={chosenPupils} {...shared} />}
      {dialog === "access" && <SetAccess pupils={chosenPupils} {...shared} />}
      {dialog === "stage" && <SetStage pupils={chosenEarly} {...shared} />}
      {dialog === "move" && <MovePupils pupils={moving} classes={otherClasses} {...shared} />}
      {dialog === "add" && <AddPupils present={pupils} removed={removed} {...shared} />}
      {editing && (
        <EditPupil pupil={editing} cardHref={cardsOf([editing.id])} send={send} onClose={() => setEditingId(null)} />
      )}
      <div role="status" className="pointer-events-none fixed inset-x-4 top-3 z-10 flex justify-center">
        {news && <p className="rounded-xl bg-ink px-4 py-3 text-sm text-white shadow-lg">{news.line}</p>}
      </div>
    </Panel>
  );
}
