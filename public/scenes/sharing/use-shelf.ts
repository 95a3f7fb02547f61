import { useLayoutEffect, useState } from "preact/hooks";
import { followShelves, troubleOf } from "../../storage/database.ts";
import type { ShelfTrouble } from "../../store/index.ts";

/** What `list` gives, kept up with every tab's changes. `things` is null until it is known. */
export function useShelf<Thing>(list: () => Promise<Thing[]>) {
  const [shelf, setShelf] = useState({
    things: null as Thing[] | null,
    trouble: null as ShelfTrouble | null,
  });
  useLayoutEffect(() => {
    const read = () =>
      list().then(
        (things) => setShelf({ things, trouble: null }),
        (error) => setShelf({ things: [], trouble: troubleOf(error) }),
      );
    void read();
    return followShelves(read);
  }, []);
  return shelf;
}
