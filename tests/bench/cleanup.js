/** Runs `work(use)`. `use` takes a server, browser, proxy or socket, or a promise of one, and it is ended afterwards. */
export async function withCleanup(work) {
  const things = [];
  try {
    return await work(async (promise) => {
      things.unshift(await promise);
      return promise;
    });
  } finally {
    for (const thing of things) await (thing.stop ?? thing.drop ?? thing.close).call(thing);
  }
}
