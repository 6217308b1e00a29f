"use client";

import { useState, type ReactNode } from "react";
import { ChoiceGroup } from "@/components/ui/ChoiceGroup";
import { Tick, Ticks } from "@/components/ui/Ticks";

export interface Who {
  classId: string;
  pupils: { id: string; displayName: string }[];
  /** The teacher's classes, where the homework can go to several. */
  classes: { id: string; name: string }[];
}

export function WhoFields({ classId, pupils, classes, initial }: Who & { initial: string[] | null }): ReactNode {
  const [who, setWho] = useState(initial === null ? "everyone" : "chosen");
  const several = who === "everyone" && classes.length > 1;
  return (
    <div className="space-y-4">
      <ChoiceGroup
        legend="For"
        name="who"
        value={who}
        onChange={setWho}
        choices={[
          { value: "everyone", label: "The whole class" },
          { value: "chosen", label: "Chosen pupils" },
        ]}
        className="*:grid-cols-2!"
      />
      {several ? (
        <Ticks legend="Classes" field="classIds">
          {classes.map(({ id, name }) => (
            <Tick key={id} name="classId" value={id} defaultChecked={id === classId}>
              {name}
            </Tick>
          ))}
        </Ticks>
      ) : (
        <input type="hidden" name="classId" value={classId} />
      )}
      <div hidden={who !== "chosen"}>
        <Ticks
          legend="Pupils"
          field="pupilIds"
          help={
            pupils.length === 0 &&
            "This class has no pupils yet. Set it for the whole class, and they will get it when they join."
          }
        >
          {pupils.map(({ id, displayName }) => (
            <Tick key={id} name="pupilId" value={id} defaultChecked={initial?.includes(id) ?? false}>
              <bdi>{displayName}</bdi>
            </Tick>
          ))}
        </Ticks>
      </div>
    </div>
  );
}
