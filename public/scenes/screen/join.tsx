// The way in from a phone: the QR code, and the address for whoever has to type it.

import type { Subject } from "../../app/screen/subject.ts";
import { siteOrigin } from "../../store/index.ts";
import { Heading, QrCode } from "../../ui/index.ts";
import { t } from "./strings.ts";

/** Where the QR code leads, and what for if it is too late to join. */
export type Place = Subject & { purpose?: string };

const linkTo = ({ kind, code }: Place) => `${siteOrigin()}/?${kind}=${code}`;

const isLoopback = () => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(siteOrigin()).hostname);

/** This form has nothing that is hard to find on a phone's keyboard. */
function Address({ kind, code }: Place) {
  const path = `${new URL(siteOrigin()).host}/${kind}/`;
  return (
    <p class="screen-address" translate={false}>
      <span style={{ "--letters": path.length }}>{path}</span>
      <b style={{ "--letters": code.length }}>{code}</b>
    </p>
  );
}

export function Join({ place }: { place: Place }) {
  return (
    <section class="screen-join frame">
      <div class="panel column">
        <Heading as="h2" text={t("screen.scan")} />
        <QrCode text={linkTo(place)} label={t("room.qr")} />
        <Address {...place} />
        {isLoopback() && <p class="screen-loopback">{t("screen.loopback")}</p>}
      </div>
    </section>
  );
}

/** For latecomers. */
export function SmallJoin({ place }: { place: Place }) {
  return (
    <section class="screen-small-join panel">
      <QrCode text={linkTo(place)} label={t("room.qr")} />
      <div>
        <h2>{place.purpose ?? t("screen.scan")}</h2>
        <Address {...place} />
      </div>
    </section>
  );
}
