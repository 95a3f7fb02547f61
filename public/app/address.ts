// The address bar, which holds the invite link for as long as the player is in a room.

/** What follows `?room=` is checked when it is used; this only keeps a monstrous link off the screen. */
const LONGEST_INVITE = 16;

export const invitedTo = () =>
  new URLSearchParams(location.search).get("room")?.trim().toUpperCase().slice(0, LONGEST_INVITE) || null;

export const hasSharedMap = () => location.hash.startsWith("#map=");

export function showInAddress(code: string | null) {
  if (invitedTo() !== code) history.replaceState(null, "", code ? `/?room=${code}` : "/");
}
