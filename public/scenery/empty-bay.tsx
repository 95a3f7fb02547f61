import { portraitArt } from "../figures/cast.ts";
import type { Piece } from "./stage.tsx";
import { Pieces } from "./stage.tsx";

const PIECES: Piece[] = [
  { art: "app/islet", width: 400 },
  { art: "app/cloud", width: 90, at: [146, 124], class: "move-bob", lead: 1 },
  { art: portraitArt("baobao"), width: 130, at: [6, 58], class: "move-rock" },
  { art: "app/bubble", width: 22, at: [56, 158], class: "move-float" },
  { art: "app/bubble", width: 36, at: [80, 186], class: "move-float", lead: 1.5 },
  { art: "app/boat", width: 74, at: [140, 26], class: "move-rock", lead: 1 },
];

/** An empty place: baobao waits on an islet for someone to play with. */
export function EmptyBay() {
  return (
    <div class="empty-bay" aria-hidden="true">
      <div class="empty-bay-stage">
        <Pieces pieces={PIECES} />
      </div>
    </div>
  );
}
