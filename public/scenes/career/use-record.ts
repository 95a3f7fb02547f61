import { useLayoutEffect, useState } from "preact/hooks";
import { followShelves, troubleOf } from "../../storage/database.ts";
import { listPlayed } from "../../storage/record.ts";
import type { Played, ShelfTrouble } from "../../store/index.ts";

/** The record as it is now, in any tab. It is null until read, and empty with the `trouble` if it cannot be. */
export function useRecord() {
  const [record, setRecord] = useState<{ matches: Played[]; trouble?: ShelfTrouble } | null>(null);
  useLayoutEffect(() => {
    const read = () =>
      listPlayed().then(
        (matches) => setRecord({ matches }),
        (error) => setRecord({ matches: [], trouble: troubleOf(error) }),
      );
    void read();
    return followShelves(read);
  }, []);
  return record;
}
