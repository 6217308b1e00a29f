import { Command } from "commander";
import { withServerFlags, type ServerFlags } from "@/lib/cli/server-flags";

const NOTES = `
Give the flags that the server is started with, so that the link has its address. The server may be running.

Example:
  numberyard reset-password head@school.org --data /srv/numberyard`;

export function resetPasswordCommand(): Command {
  return withServerFlags(new Command("reset-password"))
    .description("end a teacher's password, and print a link at which to choose a new one")
    .argument("<email>", "the address that they sign in with")
    .addHelpText("after", NOTES)
    .action(async (email: string, flags: ServerFlags) => {
      const { answerReset } = await import("@/lib/cli/reset-password-answer");
      console.log(await answerReset(email, flags));
    });
}
