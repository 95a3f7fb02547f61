import { useEffect, useState } from "preact/hooks";
import { visit } from "../../store/index.ts";

const SHOWN_MS = 5000;

/** What a member has just said, over their seat, so that it is seen where the chat is out of sight. */
export function Speech({ member }: { member: number }) {
  const said = visit.chat.findLast(({ line }) => line.kind === "said" && line.member === member);
  const [stale, setStale] = useState(said);
  useEffect(() => {
    const timer = setTimeout(setStale, SHOWN_MS, said);
    return () => clearTimeout(timer);
  }, [said]);
  if (said === stale || said?.line.kind !== "said") return null;
  // Drawn by the stylesheet: the log already has this line for readers and for searches of the page.
  return <span class="seat-speech" key={said.id} data-text={said.line.text} aria-hidden="true" />;
}
