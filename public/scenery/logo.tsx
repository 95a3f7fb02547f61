import { Art } from "../art/picture.tsx";
import { Particles } from "./particles.tsx";

/** The game's lettering, as wide as its parent. */
export function Logo() {
  return (
    <span class="logo" role="img" aria-label="泡泡湾 Bubble Bay">
      <Particles class="logo-bubbles" count={7} />
      <Art art="app/logo" class="logo-lettering cover" />
    </span>
  );
}
