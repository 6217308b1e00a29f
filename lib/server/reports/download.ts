const LONGEST_NAME = 80;

const TYPES = { csv: "text/csv", html: "text/html", json: "application/json" };

/** Letters and digits alone, so that nothing in a class's name can end the header or name a folder. */
export function dispositionFor(words: string[], kind: string): string {
  const pieces = words.map((word) =>
    [...word.normalize().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, LONGEST_NAME),
  );
  const name = `${pieces
    .map((piece) => piece.join(""))
    .join("-")
    .replace(/-+/g, "-")
    .replace(/^-/, "")}.${kind}`;
  const plain = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]/g, "_");
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(name)}`;
}

/** The next piece is asked for only when the last has been sent, so a slow download holds one piece and no more. */
export function download(nameWords: string[], kind: keyof typeof TYPES, pieces: AsyncIterator<string>): Response {
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      let next = await pieces.next();
      while (!next.done && next.value === "") next = await pieces.next();
      if (next.done) stream.close();
      else stream.enqueue(encoder.encode(next.value));
    },
    cancel: async () => void (await pieces.return?.()),
  });
  const headers = {
    "Content-Type": `${TYPES[kind]}; charset=utf-8`,
    "Content-Disposition": dispositionFor(nameWords, kind),
    "Cache-Control": "private, no-store",
  };
  return new Response(body, { headers });
}
