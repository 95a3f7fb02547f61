// What a board shows, asked for again whenever the player has changed that.

import { useEffect, useState } from "preact/hooks";
import { lookAtBoard, type Sight } from "../../app/boards/index.ts";
import type { Trial } from "../../gen/types.js";
import { boards, nameOf, runOf } from "../../store/boards.ts";
import { downloads } from "../../store/index.ts";

/** It is empty until the first answer. `more` adds the next page. */
export function useSight(trial: Trial, club?: string) {
  const subject = `${nameOf(trial)}/${club}`;
  const [seen, setSeen] = useState<Sight & { subject?: string }>({});
  useEffect(() => {
    let isWanted = true;
    void lookAtBoard({ trial, club }).then((sight) => isWanted && setSeen({ ...sight, subject }));
    return () => {
      isWanted = false;
    };
  }, [subject, boards.edition, runOf(trial)?.order, downloads.round]);

  const sight: Sight = seen.subject === subject ? seen : {};
  async function more() {
    const shown = sight.view;
    if (!shown?.next) return null;
    const { view, trouble } = await lookAtBoard({ trial, after: shown.next });
    if (!view) return trouble ?? "not-found";
    // Somebody may have moved from one page to another meanwhile.
    const added = view.rows.filter(({ person }) => shown.rows.every((row) => row.person !== person));
    setSeen((now) =>
      now.view === shown ? { subject, view: { ...view, rows: [...shown.rows, ...added] } } : now,
    );
    return null;
  }
  return { ...sight, more };
}
