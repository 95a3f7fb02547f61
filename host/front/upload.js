// @ts-check
// An answer waits for the end of the upload. workerd hangs up on one that is left unread, and nginx then says 502
// in place of the game's own refusal.

/** As much as the shipped nginx file lets through. Past it, the connection is cut. */
const MOST_DISCARDED_BYTES = 2 << 20;

/** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
async function discardRest(reader) {
  for (let left = MOST_DISCARDED_BYTES; left >= 0; ) {
    const { value } = await reader.read();
    if (!value) return;
    left -= value.length;
  }
}

/** @param {Request} request @param {(request: Request) => Promise<Response>} answer */
export async function afterUpload(request, answer) {
  if (!request.body || ["GET", "HEAD"].includes(request.method)) return answer(request);
  const reader = request.body.getReader();
  // The game may cancel this one, and the upload stays open.
  const body = new ReadableStream(
    {
      async pull(controller) {
        const { value } = await reader.read();
        if (value) controller.enqueue(value);
        else controller.close();
      },
    },
    { highWaterMark: 0 },
  );
  const response = await answer(new Request(request, { body }));
  // It fails if the visitor has gone.
  await discardRest(reader).catch(() => {});
  return response;
}
