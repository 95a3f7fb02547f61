import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { scatter } from "../../scenery/particles.tsx";
import type { ShownCheer } from "../../store/watch.ts";

/** Of all that a full hall sends, one in so many floats, so that there are about this many at once. */
const MOST_FLOATING = 24;

/** The watchers' faces, which float up through the parent. */
export function Cheers({ cheers }: { cheers: ShownCheer[] }) {
  // A power of two, so that a face is not dropped halfway up whenever the crowd changes a little.
  const every = 2 ** Math.ceil(Math.log2(Math.max(1, cheers.length / MOST_FLOATING)));
  const floating = cheers
    .filter(({ id, isOwn }) => isOwn || id % every === 0)
    .map(({ id, emote, count }) => (
      <span key={id} class="cheer" style={scatter(id, 1)}>
        <BitmapIcon art={`pieces/emote-${emote}`} />
        {count > 1 && <b>×{count}</b>}
      </span>
    ));
  return (
    <div class="cheers cover" aria-hidden="true">
      {floating}
    </div>
  );
}
