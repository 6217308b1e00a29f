/** The server's limits answer in plain text, which Next throws as the message. Each of them says this. */
const FROM_A_LIMIT = /nothing was changed/i;

/** Why a form's action threw, for the person who sent the form. */
export function failureWords(error: unknown): string {
  if (error instanceof Error) {
    if (FROM_A_LIMIT.test(error.message)) return error.message;
    if (error.name === "UnrecognizedActionError")
      return "Numberyard has been updated since this page was opened. Copy anything that you typed, and reload the page.";
    // Next gives a digest to what was thrown on the server.
    if ("digest" in error)
      return `Something went wrong on the server. If trying again does not help, tell whoever looks after Numberyard. Reference ${String(error.digest)}.`;
  }
  return "That did not go through. Check the connection and try again: nothing you typed is lost.";
}
