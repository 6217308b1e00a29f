import type { ReactNode } from "react";
import { ClassCode } from "@/components/desk/ClassCode";
import { QrCode } from "@/components/ui/QrCode";

export function Joining({ code, origin }: { code: string; origin: string }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <QrCode value={`${origin}/join/${code}`} className="-m-1.5 w-21 shrink-0" />
      <p className="min-w-0 text-sm text-muted">
        <span className="block">
          Go to <span className="font-medium wrap-anywhere text-ink">{origin.replace("http://", "")}/join</span>
        </span>{" "}
        and type <ClassCode code={code} className="ml-1 text-2xl sm:text-3xl" />
      </p>
    </div>
  );
}
