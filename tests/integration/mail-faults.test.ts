import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendTestMail } from "@/lib/server/mail/send";
import { saveMailSettings } from "@/lib/server/mail/settings";
import { withFreshDatabase } from "@/tests/support/database";
import { makeTeacher } from "@/tests/support/people";

withFreshDatabase();

/** The fault of a test email to a server that says yes to everything but the commands in `replies`. */
async function faultWith(replies: Record<string, string>, { security = "none", beforeGreeting = () => {} } = {}) {
  function converse(socket: Socket) {
    socket.on("error", () => undefined);
    socket.on("data", (bytes) => {
      const command = bytes.toString().slice(0, 4);
      if (command === "DATA") socket.write("354 Go on\r\n");
      else if (/^(EHLO|HELO|MAIL|RCPT)|\.\r\n$/.test(bytes.toString())) {
        socket.write(`${replies[command] ?? "250 Yes"}\r\n`);
      }
    });
    // By then the client has seen that it is connected.
    setImmediate(() =>
      setImmediate(() => {
        beforeGreeting();
        socket.write("220 Hello\r\n");
      }),
    );
  }
  const server = createServer(converse).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const admin = await makeTeacher({ isAdmin: true });
  await saveMailSettings(admin, { host: "127.0.0.1", port, security, sender: "maths@school.test" }, "http://localhost");
  return (await sendTestMail(admin)).fault;
}

test.each([
  ["550 5.1.1 <mum@home.test>: User unknown", "address"],
  ["550 5.1.1 <relay.sender@home.test>: User unknown", "address"],
  ["550 5.1.8 <maths@school.test>: Domain not found", "refused"],
  ["550 5.1.0 <maths@school.test>: Sender address rejected", "refused"],
  ["550 Sender verify failed", "refused"],
  ["550 Relaying denied", "refused"],
  ["452 4.2.2 Mailbox full", "busy"],
])("the answer %j to a recipient is the fault %j", async (reply, fault) => {
  expect(await faultWith({ RCPT: reply })).toBe(fault);
});

test("a server too old for STARTTLS is a fault of protection, and not of the sender", async () => {
  expect(await faultWith({ EHLO: "502 What?" }, { security: "starttls" })).toBe("security");
});

test("a server that holds back its greeting for 14 seconds is waited for", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await faultWith({}, { beforeGreeting: () => void vi.advanceTimersByTime(14_000) })).toBeNull();
});
