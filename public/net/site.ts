// Which version of the site this page is, and which the server has now.

const TIMEOUT_MS = 4000;

export const ownVersion = () => document.documentElement.dataset.version;

/** Null if the server cannot be reached. */
export async function liveVersion(): Promise<string | null> {
  try {
    const response = await fetch("/gen/precache.json", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return (await response.json()).version;
  } catch {
    return null;
  }
}
