import type { Emote } from "../gen/types.js";
import { isMuted, update, visit } from "../store/index.ts";

const SHOWN_MS = 2500;

/** A member's new face takes the place of their last. */
export function showEmote(member: number, emote: Emote, seat?: number) {
  if (visit.room?.members.some((one) => one.id === member && isMuted(one))) return;
  const shown = { member, emote, seat };
  visit.emotes = [...visit.emotes.filter((other) => other.member !== member), shown];
  setTimeout(() => update(visit, { emotes: visit.emotes.filter((other) => other !== shown) }), SHOWN_MS);
}

export function showBotEmote(seat: number, emote: Emote) {
  const shown = { seat, emote };
  visit.botEmotes = [...visit.botEmotes.filter((other) => other.seat !== seat), shown];
  setTimeout(
    () => update(visit, { botEmotes: visit.botEmotes.filter((other) => other !== shown) }),
    SHOWN_MS,
  );
}

/** A seat's count rises for as long as the cheering goes on. */
export function showCrowdCheers(seats: [seat: number, count: number][]) {
  for (const [seat, count] of seats) {
    const last = visit.crowdCheers.find((other) => other.seat === seat);
    const shown = { seat, count: count + (last?.count ?? 0) };
    visit.crowdCheers = [...visit.crowdCheers.filter((other) => other !== last), shown];
    setTimeout(
      () => update(visit, { crowdCheers: visit.crowdCheers.filter((other) => other !== shown) }),
      SHOWN_MS,
    );
  }
}
