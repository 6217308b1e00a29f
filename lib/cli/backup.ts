import { Command } from "commander";
import { dataOption } from "@/lib/cli/server-flags";

const BACKUP_NOTES = `
The server may be running. With DATABASE_URL set, the school in PostgreSQL is copied.
The file holds every child's record and the keys to every account: keep it private.

Example:
  numberyard backup school.backup --data /srv/numberyard`;

const RESTORE_NOTES = `
Stop the server first. The file is checked before anything changes, and the school that
it replaces is kept in the data folder. With DATABASE_URL set, it goes into PostgreSQL.

Example:
  numberyard restore school.backup --data /srv/numberyard`;

function onSchool(name: string): Command {
  return new Command(name).addOption(dataOption());
}

export function backupCommand(): Command {
  return onSchool("backup")
    .description("copy the whole school into one file")
    .argument("<file>", "the file to write")
    .addHelpText("after", BACKUP_NOTES)
    .action(async (file: string, { data }: { data: string }) => {
      const { answerBackup } = await import("@/lib/cli/backup-answer");
      console.log(await answerBackup(file, data));
    });
}

export function restoreCommand(): Command {
  return onSchool("restore")
    .description("put a backup in place of the school, keeping a copy of what was there")
    .argument("<file>", "the backup to read")
    .addHelpText("after", RESTORE_NOTES)
    .action(async (file: string, { data }: { data: string }) => {
      const { answerRestore } = await import("@/lib/cli/backup-answer");
      console.log(await answerRestore(file, data));
    });
}
