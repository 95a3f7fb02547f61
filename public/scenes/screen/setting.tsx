// What lies behind each view.

import { useEffect } from "preact/hooks";
import { playTune } from "../../app/screen/sound.ts";
import { Sea } from "../../scenery/sea.tsx";

/** The login's bay, without its swimmers. During play it keeps `still`, and leaves the tune to the match. */
export function Bay({ still = false }: { still?: boolean }) {
  useEffect(() => {
    if (!still) playTune("lobby");
  }, [still]);
  return (
    <div class="backdrop cover" data-still={still ? "" : undefined} aria-hidden="true">
      <Sea deserted />
    </div>
  );
}

/** A final is played on a stage at night. */
export const Theatre = () => <div class="screen-theatre cover" aria-hidden="true" />;
