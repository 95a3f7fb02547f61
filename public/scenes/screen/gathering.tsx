// Before play: the QR code, and people popping in.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { soundEffect } from "../../app/screen/sound.ts";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { Logo } from "../../scenery/logo.tsx";
import { Fitted, Heading, shades } from "../../ui/index.ts";
import { Crowd, Welcome } from "./crowd.tsx";
import { Join, type Place } from "./join.tsx";
import type { Person, Side } from "./people.ts";
import { Sign, type Title } from "./sign.tsx";
import { t } from "./strings.ts";

function Sides({ sides }: { sides: Side[] }) {
  const most = Math.max(...sides.map(({ people }) => people.length));
  return (
    <div class="screen-sides grow" data-many={String(sides.length > 3)}>
      {sides.map(({ name, people }, colour) => (
        <section class="column" style={shades(colour)}>
          <h2 class="screen-side row">
            <Fitted text={name} />
            <b>{people.length}</b>
          </h2>
          <Crowd people={people} room={most} />
        </section>
      ))}
    </div>
  );
}

const Nobody = () => (
  <div class="screen-nobody grow centred">
    <EmptyBay />
    <Heading as="p" icy text={t("screen.nobody")} />
  </div>
);

type Props = { title: Title; place: Place; people: Person[]; sides?: Side[]; children: ComponentChildren };

/** @param props the children say what everybody is waiting for */
export function Gathering({ title, place, people, sides = [], children }: Props) {
  const count = useRef(people.length);
  useEffect(() => {
    if (people.length > count.current) soundEffect("enter");
    count.current = people.length;
  }, [people.length]);
  return (
    <div class="screen-gathering screen-view">
      <div class="screen-door column">
        <Logo />
        <Join place={place} />
      </div>
      <div class="screen-guests column">
        <Sign title={title}>
          <p class="screen-count" key={people.length}>
            {t("screen.people", { count: people.length })}
          </p>
        </Sign>
        {sides.length > 0 ? (
          <Sides sides={sides} />
        ) : people.length > 0 ? (
          <Crowd people={people} />
        ) : (
          <Nobody />
        )}
        <footer class="screen-foot">
          <Welcome people={people} />
          <div class="screen-status">{children}</div>
        </footer>
      </div>
    </div>
  );
}
