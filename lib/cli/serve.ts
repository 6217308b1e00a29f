import { Command } from "commander";
import { withServerFlags, type ServerFlags } from "@/lib/cli/server-flags";
import { chosenDatabaseUrl } from "@/lib/server/database-url";

export function serveCommand(): Command {
  return withServerFlags(new Command("serve"))
    .description("serve Numberyard to this computer and the classroom network")
    .action(async ({ port, host, publicUrl, data }: ServerFlags) => {
      const { runServer } = await import("@/lib/cli/run-server");
      await runServer({ port, host, publicUrl, dataDir: data, databaseUrl: chosenDatabaseUrl() });
    });
}
