// Those who watch, and their cheers. In a final they are everybody who is not in it.

import type { Watch } from "../../app/watch/index.ts";
import { scatter } from "../../scenery/particles.tsx";
import { FacePicture, Heading, Icon } from "../../ui/index.ts";
import { Cheers } from "../watch/cheers.tsx";
import type { Person } from "./people.ts";
import { t } from "./strings.ts";

const SEATS_IN_A_ROW = 5;
const ROWS = 5;

export function Stand({ watch, people }: { watch: Watch; people: Person[] }) {
  const { cheers } = watch.state;
  const shown = people.slice(0, ROWS * SEATS_IN_A_ROW);
  const rows = Array.from({ length: Math.ceil(shown.length / SEATS_IN_A_ROW) }, (_, row) => (
    <div class="screen-bench">
      {shown
        .slice(row * SEATS_IN_A_ROW, (row + 1) * SEATS_IN_A_ROW)
        .map(({ id, character, colour }, seat) => (
          <span key={id} style={scatter(row * SEATS_IN_A_ROW + seat, 1)}>
            <FacePicture character={character} colour={colour} />
          </span>
        ))}
    </div>
  ));
  return (
    <div class="screen-stand grow" data-cheering={String(cheers.length > 0)}>
      {people.length > 0 && (
        <div class="screen-stand-title">
          <Heading as="h2" icy text={t("screen.cheer")} />
          <span class="tag">
            <Icon name="eye" />
            {people.length}
          </span>
        </div>
      )}
      <div class="screen-benches">{rows}</div>
      <Cheers cheers={cheers} />
    </div>
  );
}
