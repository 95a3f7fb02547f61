// What is said unasked: that the site has moved, and once, that a recovery card is worth having.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { moveLink, noteTold, openMoving } from "../../app/index.ts";
import { makeCode, refresh } from "../../app/sync/account.ts";
import { Art } from "../../art/picture.tsx";
import { listMaps } from "../../storage/map-shelf.ts";
import { listPlayed } from "../../storage/record.ts";
import { listReplays } from "../../storage/replay-shelf.ts";
import { account, user } from "../../store/index.ts";
import { Button, CrossButton } from "../../ui/index.ts";
import { standingOf } from "../career/totals.ts";
import { whyText } from "../sharing/kept.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { held, loadAccount } from "./held.ts";
import { useRequest } from "./parts.tsx";
import { t } from "./strings.ts";

type Place = { place: "lobby" | "afloat" };

const LEVEL_WORTH_A_CARD = 3;
/** An offer that has stood this long has been seen, and does not come again. */
const SEEN_MS = 8000;
/** Over a result it would cover the verdict, so it waits until that has been read. */
const VERDICT_MS = 4000;

/** They hold for this page's life. */
const [isMoveDismissed, isOfferAnswered] = [signal(false), signal(false)];

function Strip({
  place,
  art,
  text,
  children,
}: Place & { art: string; text: string; children: ComponentChildren }) {
  return (
    <aside class={`notice reminder ${place === "lobby" ? "lobby-offer" : ""}`}>
      <Art art={art} />
      <span class="grow">{text}</span>
      {children}
    </aside>
  );
}

/** The way to the new address, with a code if there is anything to carry. */
async function wayTo(origin: string) {
  await refresh();
  if (account.isKept && !account.isOnServer && !account.trouble && user.settings.name === "")
    return { value: origin };
  const { value, trouble } = await makeCode("transfer");
  if (!value) return { trouble };
  // What the server could not take would be left behind.
  return account.trouble ? { trouble: account.trouble } : { value: moveLink(origin, value.code) };
}

function Moved({ place, origin }: Place & { origin: string }) {
  const { isBusy, trouble, run } = useRequest();
  const go = async () => {
    const address = await run(() => wayTo(origin));
    if (address) location.assign(address);
  };
  const text = t(account.isKept ? "moved.text" : "moved.off", { host: new URL(origin).host });
  const dismiss = () => {
    isMoveDismissed.value = true;
  };
  return (
    <Strip place={place} art="app/boat" text={trouble ? `${text} ${whyText(trouble)}` : text}>
      <Button class="green" label={t("moved.go")} aria-busy={isBusy} onClick={go} />
      <CrossButton class="dark" label={t("close")} onClick={dismiss} />
    </Strip>
  );
}

const hasSomethingToLose = async () => [
  standingOf(await listPlayed()).level >= LEVEL_WORTH_A_CARD ||
    (await listMaps()).length > 0 ||
    (await listReplays()).some(({ starred }) => starred),
];

function CardOffer({ place }: Place) {
  const isWorthIt = useShelf(hasSomethingToLose).things?.[0] ?? false;
  const cardMadeAt = held.account?.cardMadeAt;
  const [isDue, setDue] = useState(place === "lobby");
  const isShown = isDue && isWorthIt && cardMadeAt === null && !isOfferAnswered.value;
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), VERDICT_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => void (isWorthIt && !held.account && loadAccount()), [isWorthIt]);
  useEffect(() => void (cardMadeAt && noteTold("card")), [cardMadeAt]);
  useEffect(() => {
    const timer = setTimeout(() => isShown && noteTold("card"), SEEN_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  if (!isShown) return null;
  const answer = () => {
    isOfferAnswered.value = true;
    noteTold("card");
  };
  const accept = () => {
    answer();
    openMoving("card");
  };
  return (
    <Strip place={place} art="backup/chest" text={t("card.offer")}>
      <Button class="green" label={t("card.accept")} aria-haspopup="dialog" onClick={accept} />
      <CrossButton class="dark" label={t("lobby.decline")} onClick={answer} />
    </Strip>
  );
}

export function Reminder({ place }: Place) {
  const { movedTo } = account;
  // A card would name the old address.
  if (!movedTo) return <CardOffer place={place} />;
  return isMoveDismissed.value ? null : <Moved place={place} origin={movedTo} />;
}
