import type { JSX } from "preact";
import { pictureUrl } from "../art/library.ts";
import { Art } from "../art/picture.tsx";
import type { Wear } from "../gen/types.js";
import { hash } from "./hash.ts";
import { Particles } from "./particles.tsx";

const EFFECTS = {
  bubble: () => (
    <>
      <Art art="app/bubble" class="entrance-sphere" />
      <Art art="entrance/pop" class="entrance-pop" />
      <Particles class="entrance-burst entrance-bubbles" count={14} />
    </>
  ),
  stars: () => (
    <>
      <Art art="result/rays" class="entrance-rays" />
      <Art art="entrance/star" class="entrance-comet" />
      <Particles class="entrance-burst entrance-stars" count={12} />
    </>
  ),
  tide: () => (
    <>
      <div class="entrance-wave" />
      <Art art="entrance/dolphin" class="entrance-dolphin" />
      <div class="entrance-wave entrance-wave-front" />
    </>
  ),
  curtain: () => (
    <>
      <Particles class="entrance-sparkles" count={9} />
      <Art art="entrance/curtain" class="entrance-curtain" />
      <Art art="entrance/curtain" class="entrance-curtain mirrored" />
      <div class="entrance-valance" />
    </>
  ),
  rainbow: () => (
    <>
      <div class="entrance-sky">
        <Art art="entrance/rainbow" />
      </div>
      <Art art="app/cloud" class="entrance-cloud" />
      <Art art="app/cloud" class="entrance-cloud mirrored" />
      <Particles class="entrance-sparkles" count={9} />
    </>
  ),
};

const showering = (art: string) => () => (
  <>
    <Art art="result/rays" class="entrance-rays" />
    <Particles class="entrance-burst entrance-earned" count={12} />
    <Art art={art} class="entrance-guest" />
  </>
);

const EARNED: Partial<Record<Wear, () => JSX.Element>> = {
  "entrance-hearts": showering("pieces/emote-love"),
  "entrance-pearls": showering("pieces/blue-base"),
  "entrance-kraken": showering("monsters/kraken-portrait"),
  // Its picture comes with the other things to wear, and not with the stylesheet.
  "entrance-lanterns": () => (
    <div class="cover" style={{ "--picture": `url("${pictureUrl("wear/lantern") ?? ""}")` }}>
      {showering("wear/lantern")()}
    </div>
  ),
  "entrance-fireworks": () => (
    <>
      <Art art="result/firework" class="entrance-firework" />
      <Art art="result/firework" class="entrance-firework mirrored" />
      <Particles class="entrance-sparkles" count={9} />
    </>
  ),
};

/**
 * Three seconds of welcome over a seat, after which it is invisible.
 * @param props the same id always gets the same effect, unless one is `chosen`
 */
export function Entrance({ id, chosen }: { id: number | string; chosen?: Wear }) {
  const effects = Object.entries(EFFECTS);
  // Members are numbered in order, so counting gives neighbours different effects.
  const index = (typeof id === "number" ? id : hash(id)) % effects.length;
  const earned = chosen && EARNED[chosen];
  const [name, Effect] = earned ? [chosen, earned] : effects[index];
  return (
    <div class="entrance cover" data-effect={name} aria-hidden="true">
      <Effect />
    </div>
  );
}
