import { useKeepFresh } from "@/components/ui/KeepFresh";

/** @public */
export function useFreshPage(): void {
  useKeepFresh(null, true);
}
