import { useEffect, useState } from "preact/hooks";
import { Sea } from "./sea.tsx";
import { Village } from "./village.tsx";

/** Drawn once a visit, so that coming back to the login does not download the other backdrop. */
const DRAWN = Math.random() < 0.5 ? "sea" : "village";

function chosen() {
  const forced = location.hash.slice(1).toLowerCase();
  return forced === "sea" || forced === "village" ? forced : DRAWN;
}

/** The login's animated picture, filling its parent: random, or forced by `#sea` or `#village`. */
export function Backdrop({ still = false }: { still?: boolean }) {
  const [name, setName] = useState(chosen);
  useEffect(() => {
    const follow = () => setName(chosen());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <div class="backdrop cover" data-backdrop={name} data-still={still ? "" : undefined} aria-hidden="true">
      {name === "sea" ? <Sea /> : <Village />}
    </div>
  );
}
