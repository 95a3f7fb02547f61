// The big screen of a club: whichever room or cup it has open, and tonight's table.

import { useEffect } from "preact/hooks";
import { ClubFeed } from "../../app/screen/club.ts";
import type { CupSummary, TableRow } from "../../gen/types.js";
import { troubleText } from "../../strings/index.ts";
import { colourOfPerson, nameOf } from "../club/table.tsx";
import { CupScreen } from "./cup.tsx";
import { useLingering, useOwned } from "./hooks.ts";
import { Connecting, DeadLink, Reconnecting } from "./message.tsx";
import type { Ranked } from "./people.ts";
import { RESULT_MS, RoomShow, watchLive } from "./room.tsx";
import { t } from "./strings.ts";

/** A cup's podium stays for this long, unless a match begins in the club's room. */
const PODIUM_MS = 300_000;

const ranked = (row: TableRow): Ranked => ({
  id: row.person,
  name: nameOf(row),
  character: row.character,
  colour: colourOfPerson(row.person),
  place: row.place,
  points: row.tally.points,
});

/** A cup that is under way comes before a match in the club's room, and that before a cup that gathers or is over. */
function useShownCup(cup: CupSummary | null, isRoomPlaying: boolean) {
  const isOpen = cup !== null && cup.phase !== "over";
  const isRoomBusy = useLingering(isRoomPlaying || null, RESULT_MS);
  const recent = useLingering(isOpen ? cup.code : null, isRoomPlaying ? 0 : PODIUM_MS);
  const isUnderWay = isOpen && cup.phase !== "gathering";
  const isWorthShowing = isOpen || (cup?.code === recent && cup.champion !== null);
  return isUnderWay || (isWorthShowing && !isRoomBusy) ? recent : null;
}

export function ClubScreen({ code }: { code: string }) {
  const feed = useOwned(code, (link) => new ClubFeed(link));
  const { badge, tonight, cup, room, trouble } = feed.state;
  const watch = useOwned(room, watchLive);
  const { result, ended, room: view } = watch?.state ?? {};
  const cupCode = useShownCup(cup, view?.state === "playing");
  useEffect(() => {
    if (result || ended) feed.expectNews();
  }, [result, ended]);

  if (trouble === "club-not-found") return <DeadLink why={troubleText(trouble)} />;
  if (trouble === "not-a-member") return <DeadLink why={t("screen.members-only")} />;
  if (!badge) return <Connecting trouble={trouble} />;
  if (cupCode) return <CupScreen key={cupCode} code={cupCode} />;
  return (
    <>
      <RoomShow
        title={badge}
        place={{ kind: "club", code: badge.code }}
        watch={ended ? null : watch}
        tonight={tonight.map(ranked)}
      />
      <Reconnecting trouble={watch?.state.trouble ?? trouble} />
    </>
  );
}
