import type { ReactNode } from "react";
import { YearChoice } from "@/components/desk/YearChoice";
import { PasswordPictures } from "@/components/people/PasswordPictures";
import { ButtonLink } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { FormEnd } from "@/components/ui/FormEnd";
import { AccessFields } from "./AccessFields";
import { ProfileFields } from "./ProfileFields";
import type { RegisteredPupil, Send } from "./types";

interface EditPupilProps {
  pupil: RegisteredPupil;
  cardHref: string;
  send: Send;
  onClose: () => void;
}

export function EditPupil({ pupil, cardHref, send, onClose }: EditPupilProps): ReactNode {
  const { id, displayName } = pupil;
  return (
    <Dialog wide title={displayName} onClose={onClose}>
      <Form action={(data) => send("updatePupil", [id], "Saved.", data)} onDone={onClose} className="space-y-4">
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Name" name="name" defaultValue={pupil.name} autoComplete="off" required />
          <YearChoice year={pupil.yearGroup} />
        </div>
        <ProfileFields profile={pupil.profile} />
        <AccessFields pupils={[pupil]} />
        <FormEnd pinned submit="Save" onCancel={onClose} />
      </Form>
      <div className="flex flex-wrap items-center gap-2 border-t border-line pt-4">
        <div className="w-full">
          <PasswordPictures pictures={pupil.pictures} size="size-10" />
        </div>
        <ButtonLink size="small" href={cardHref} prefetch={false}>
          Print sign-in card
        </ButtonLink>
        <ConfirmDialog
          size="small"
          trigger="Reset card"
          title={`A new card for ${displayName}?`}
          confirmLabel="Reset the card"
          action={() =>
            send("resetPicturePassword", [id], `${displayName} has new pictures and a new QR code. Print their card.`)
          }
        >
          The old card’s pictures and QR code will stop working, and {displayName} will be signed out on every device.
        </ConfirmDialog>
        <ConfirmDialog
          size="small"
          danger
          trigger="Remove from class"
          title={`Remove ${displayName}?`}
          confirmLabel="Remove"
          action={() =>
            send("removePupil", [id], `${displayName} was removed. You can put them back from the end of the list.`)
          }
        >
          They will be signed out and their name will leave the class list. Their work is kept, and you can put them
          back at any time.
        </ConfirmDialog>
        <ButtonLink size="small" href={`/desk/records/${id}`} prefetch={false}>
          Export or erase
        </ButtonLink>
      </div>
    </Dialog>
  );
}
