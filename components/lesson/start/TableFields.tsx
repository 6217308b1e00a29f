import type { ReactNode } from "react";
import { Select } from "@/components/ui/Field";
import { MOST_SEATS } from "@/lib/games/limits";
import type { LessonView } from "@/lib/server/sessions/view-types";
import { SAVED } from "./fields";

interface TableFieldsProps {
  groupings: { id: string; name: string }[];
  /** The most that the game seats at one table. */
  mostSeats: number;
  initial?: LessonView["tableChoices"];
}

export function TableFields({ groupings, mostSeats, initial }: TableFieldsProps): ReactNode {
  return (
    <>
      <Select label="Tables" name="seating" defaultValue={initial?.seating}>
        <option value="like">Same levels together</option>
        <option value="mixed">White and Gold mixed</option>
        <option value="random">At random</option>
        {groupings.map(({ id, name }) => (
          <option key={id} value={SAVED + id}>
            Saved groups: {name}
          </option>
        ))}
      </Select>
      {mostSeats > 2 && (
        <Select label="Pupils at a table" name="tableSize" defaultValue={initial?.tableSize ?? 3}>
          {Array.from({ length: mostSeats - 1 }, (_, index) => (
            <option key={index}>{index + 2}</option>
          ))}
        </Select>
      )}
      <Select label="After each game" name="afterwards" defaultValue={initial?.stayTogether === false ? "mix" : "stay"}>
        <option value="stay">Tables stay together</option>
        <option value="mix">Mix with others who finish</option>
      </Select>
    </>
  );
}

export function EarlyTableField({ initial = 1 }: { initial?: number }): ReactNode {
  return (
    <Select
      label="Early learners play"
      name="earlyTableSize"
      defaultValue={initial}
      help="At a table they take turns toward five shared stars, each with their own cards."
    >
      <option value={1}>On their own</option>
      {Array.from({ length: MOST_SEATS - 1 }, (_, index) => (
        <option key={index} value={index + 2}>
          Together, {index + 2} at a table
        </option>
      ))}
    </Select>
  );
}
