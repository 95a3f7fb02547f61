import { Art } from "../art/picture.tsx";
import { cardStyle } from "./card-style.ts";
import { widthInEm } from "./text-width.ts";

/**
 * A player's name between a zodiac banner and a medal, over a moving pattern.
 * @param props `note` is a small second line
 */
export function NameCard({ name, note }: { name: string; note?: string }) {
  const { animal, hue, effect, medal } = cardStyle(name);
  return (
    <div class="name-card" data-effect={effect} style={{ "--hue": hue, "--name-width": widthInEm(name) }}>
      <span class="name-card-effect" aria-hidden="true" />
      <span class="name-card-banner" aria-hidden="true">
        <Art art="cards/banner" />
        <Art class="name-card-animal" art={`icons/${animal}`} />
      </span>
      <span class="name-card-text">
        <bdi class="name-card-name">{name}</bdi>
        {note && <span class="name-card-note">{note}</span>}
      </span>
      <Art class="name-card-medal" art={`icons/medal-${medal}`} />
    </div>
  );
}
