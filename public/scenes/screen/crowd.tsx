// People in bubbles, as large as their number allows.

import { useRef } from "preact/hooks";
import { portraitUrl } from "../../figures/index.ts";
import { scatter } from "../../scenery/particles.tsx";
import { Fitted, shades } from "../../ui/index.ts";
import { useElapsed, useSize } from "./hooks.ts";
import type { Person } from "./people.ts";
import { t } from "./strings.ts";

/** A place's height over its width: a bubble, and the name under it. */
const TALLNESS = 1.12;
/** One who is alone takes no more than this share of the height. */
const LARGEST_SHARE = 0.48;
/** More than these keep still, which spares a projector's computer. */
const MOST_AFLOAT = 48;
const WELCOME_MS = 3000;
const MOST_WELCOMED = 3;

/** The number of columns that gives each of `count` the widest place, and that width. */
function pack(count: number, width: number, height: number) {
  const options = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { columns, size: Math.min(width / columns, height / rows / TALLNESS, height * LARGEST_SHARE) };
  });
  return options.reduce((best, option) => (option.size > best.size ? option : best));
}

/** @param props `room` is how many to leave room for, so that crowds side by side are of one size */
export function Crowd({ people, room = people.length }: { people: Person[]; room?: number }) {
  const { ref, width, height } = useSize<HTMLUListElement>();
  const { columns, size } = pack(Math.max(room, 1), width, height);
  const top = (height - Math.ceil(people.length / columns) * size * TALLNESS) / 2;
  const bubbles = people.map(({ id, name, character, colour }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, people.length - row * columns);
    const x = width / 2 + ((index % columns) - inRow / 2) * size;
    return (
      <li key={id} style={{ translate: `${x}px ${top + row * size * TALLNESS}px`, ...shades(colour) }}>
        <div class="screen-bubble" style={scatter(index, 1)}>
          <img src={portraitUrl(character, colour)} alt="" />
          <p>
            <Fitted text={name} />
          </p>
        </div>
      </li>
    );
  });
  return (
    <ul
      class="screen-crowd grow"
      ref={ref}
      style={{ fontSize: `${size}px` }}
      data-afloat={String(room <= MOST_AFLOAT)}
    >
      {width > 0 && bubbles}
    </ul>
  );
}

/** The latest to have come, in letters that they can find however large the crowd. */
export function Welcome({ people }: { people: Person[] }) {
  const known = useRef(new Set(people.map(({ id }) => id)));
  const latest = useRef<Person[]>([]);
  const fresh = people.filter(({ id }) => !known.current.has(id));
  known.current = new Set(people.map(({ id }) => id));
  if (fresh.length > 0) latest.current = [...latest.current, ...fresh].slice(-MOST_WELCOMED);
  if (useElapsed(WELCOME_MS, latest.current.at(-1))) latest.current = [];
  // One who has been removed, perhaps for their name, goes at once.
  const welcomed = latest.current.filter(({ id }) => known.current.has(id));
  if (welcomed.length === 0) return null;
  return (
    <p class="screen-welcome">
      {welcomed.map(({ id, name, colour }) => (
        <bdi key={id} translate={false} style={shades(colour)}>
          {name}
        </bdi>
      ))}
      <span>{t("screen.came")}</span>
    </p>
  );
}
