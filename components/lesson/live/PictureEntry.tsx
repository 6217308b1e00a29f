import type { ReactNode } from "react";
import { LiveSwitch } from "../controls/LiveSwitch";
import { useLive } from "./context";

/** For a class with early learners: whether they need their picture passwords in this lesson. */
export function PictureEntry(): ReactNode {
  const { view, control } = useLive();

  if (view.pictureEntry === null) return null;

  return (
    <LiveSwitch
      label="Let early learners in by their picture alone"
      help="No password, for this lesson only. Anyone with the class code could go in as one of them."
      on={view.pictureEntry}
      turn={(on) => control({ type: "pictureEntry", on })}
    />
  );
}
