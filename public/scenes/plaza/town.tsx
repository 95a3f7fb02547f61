// The top of the square: shops and a lighthouse on the quay, and the gate that bears its name.

import { portraitArt } from "../../figures/index.ts";
import { type Piece, Pieces } from "../../scenery/stage.tsx";
import { Heading } from "../../ui/index.ts";
import { t } from "./strings.ts";

/** From the foot of the gate. A narrow screen shows only the middle. */
const PIECES: Piece[] = [
  { art: "app/cloud", width: 150, at: [-330, 226], class: "move-cruise" },
  { art: "app/cloud", width: 110, at: [520, 244], class: "move-cruise mirrored", lead: 9 },
  { art: "app/cloud", width: 130, at: [-880, 236], class: "move-cruise", lead: 5 },
  { art: "plaza/gull", width: 44, at: [266, 262], class: "move-bob" },
  { art: "plaza/gull", width: 32, at: [-440, 270], class: "move-bob", lead: 1 },
  { art: "app/boat", width: 44, at: [-128, 84], class: "move-rock", lead: 1 },
  { art: "app/boat", width: 34, at: [136, 94], class: "move-rock mirrored" },
  { art: "plaza/lighthouse", width: 440, at: [-1090, 24] },
  { art: "plaza/street", width: 600, at: [-556, 24] },
  { art: "plaza/lighthouse", width: 440, at: [486, 24] },
  { art: "plaza/street", width: 600, at: [1020, 24] },
  { art: "plaza/gate", width: 480, at: [0, 14] },
  { art: "plaza/fountain", width: 150, at: [0, 0] },
  { art: "app/bubble", width: 18, at: [-52, 98], class: "move-float" },
  { art: "app/bubble", width: 26, at: [56, 92], class: "move-float", lead: 1.5 },
  { art: "plaza/cart", width: 124, at: [-476, -2] },
  { art: "plaza/cart", width: 124, at: [716, 0], class: "mirrored" },
  { art: portraitArt("baobao"), width: 92, at: [-126, 0], class: "move-rock" },
  { art: portraitArt("pirate"), width: 92, at: [128, 0], class: "move-rock", lead: 1 },
  { art: portraitArt("pangpang"), width: 88, at: [-380, 0], class: "move-rock", lead: 0.5 },
  { art: portraitArt("xiaoman"), width: 88, at: [388, 0], class: "move-rock", lead: 1.2 },
  { art: portraitArt("yunduo"), width: 88, at: [-712, 2], class: "move-rock", lead: 0.8 },
  { art: portraitArt("luobo"), width: 88, at: [624, 2], class: "move-rock", lead: 0.3 },
];

/** @param isTitle nothing beneath it has a name of its own */
export const Town = ({ isTitle }: { isTitle: boolean }) => (
  <div class="town">
    <div class="town-stage">
      <Pieces pieces={PIECES} />
      <Heading as={isTitle ? "h1" : "p"} class="town-name centred" text={t("lobby.plaza")} />
    </div>
  </div>
);
