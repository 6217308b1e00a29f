"use client";

import { useState, type ReactNode } from "react";
import { LevelChoice } from "@/components/desk/LevelChoice";
import { OperationTicks } from "@/components/maths/OperationTicks";
import { PACE_NAMES } from "@/components/people/level-words";
import { Select } from "@/components/ui/Field";
import { useFieldError } from "@/components/ui/Form";
import { Switch } from "@/components/ui/Switch";
import { DECK_STAGES, PACES, TARGET_CAPS } from "@/lib/learning/levels";
import { operationsOf, type Profile } from "@/lib/learning/profile";

/** A3, G25, G26, G32. Fields of another level are hidden but still sent, so that they keep their values. */
export function ProfileFields({ profile }: { profile: Profile }): ReactNode {
  const [level, setLevel] = useState(profile.level);
  const operationsError = useFieldError("operations");
  const early = level === "early";
  // What was narrowed was meant for the old level, so another level starts from its own.
  const start = level === profile.level ? profile : { level, operations: null, targetCap: null };
  return (
    <>
      <LevelChoice defaultValue={profile.level} onChange={setLevel} />
      <div key={level} className="grid gap-4 sm:grid-cols-2">
        <OperationTicks legend="Operations in Get It!" chosen={operationsOf(start)} error={operationsError} />
        <div hidden={early}>
          <Select label="Targets in Get It!" name="targetCap" defaultValue={start.targetCap ?? ""}>
            <option value="">The level’s own</option>
            {TARGET_CAPS.map((cap) => (
              <option key={cap} value={cap}>
                Up to {cap}
              </option>
            ))}
          </Select>
        </div>
        <div hidden={!early}>
          <Select label="Cards" name="deckStage" defaultValue={profile.deckStage}>
            {DECK_STAGES.map((stage) => (
              <option key={stage} value={stage}>
                Up to {stage}
              </option>
            ))}
          </Select>
        </div>
      </div>
      <div hidden={!early}>
        <Switch
          label="Doubles"
          name="doubles"
          defaultChecked={profile.doubles}
          help="Adds a second copy of 1 to 10, so that 4 + 4 can come up."
        />
      </div>
      <Select
        label="Pace"
        name="pace"
        defaultValue={profile.pace}
        help="A table runs at its slowest pace, so nobody is singled out."
      >
        {PACES.map((pace) => (
          <option key={pace} value={pace}>
            {PACE_NAMES[pace]}
          </option>
        ))}
      </Select>
    </>
  );
}
