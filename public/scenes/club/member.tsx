// One member's page: their form, their rating over time, and their record against each friend.

import { useState } from "preact/hooks";
import { askClub } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { RANKS } from "../../gen/catalogue.ts";
import type { ClubMember, MemberPage, Versus } from "../../gen/types.js";
import type { Answer } from "../../net/api.ts";
import { t as common } from "../../strings/index.ts";
import { Dialog, type DialogProps, Fitted, Heading, useAbortable } from "../../ui/index.ts";
import { ActionButton, TroubleLine } from "./action.tsx";
import { RoleTag, setRole } from "./members.tsx";
import { type PageProps, RANK_ART, Rank } from "./parts.tsx";
import { isKeeper, roleOf } from "./state.ts";
import { t } from "./strings.ts";
import { colourOfPerson, MemberFace, Place } from "./table.tsx";

const FIRST_RATING = 1000;
/** Above and below the curve, in points. */
const MARGIN = 40;

/** One step for each match, with a line where each rank begins. */
function Curve({ curve }: Pick<MemberPage, "curve">) {
  const ratings = curve.map(([, rating]) => rating);
  if (ratings.length === 1) ratings.unshift(FIRST_RATING);
  const [low, high] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  const down = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = ratings
    .map((rating, index) => `${(100 * index) / (ratings.length - 1)},${down(rating)}`)
    .join(" ");
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  return (
    <div class="club-curve well" role="img" aria-label={t("member.curve-said", { first, last })}>
      {RANKS.map(
        (from, below) =>
          from > low + MARGIN / 2 &&
          from < high - MARGIN / 2 && (
            <span class="club-curve-rank" style={{ top: `${down(from)}%` }}>
              <Art art={RANK_ART[below + 1]} />
              {from}
            </span>
          ),
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <span class="tag gold" style={{ top: `${down(last)}%` }}>
        {last}
      </span>
    </div>
  );
}

function HeadToHead({ ahead, behind, level, together }: Versus) {
  const others = [
    level > 0 && t("member.level", { count: level }),
    together > 0 && t("member.together", { count: together }),
  ];
  return (
    <span class="club-versus">
      <span>
        {t("member.record", { ahead, behind })}
        <small>{others.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="club-versus-bar">
        {[ahead, level, behind].map((flexGrow) => (
          <span style={{ flexGrow }} />
        ))}
      </span>
    </span>
  );
}

function Record({ view, page: { form, curve, versus }, onPick }: PageProps & { page: MemberPage }) {
  if (form.length === 0) return <p class="dialog-text">{t("member.unplayed")}</p>;
  const friends = versus.flatMap((record) =>
    view.members.filter(({ person }) => person === record.person).map((friend) => ({ friend, record })),
  );
  return (
    <>
      <Heading as="h3" class="heading" icy text={t("member.form")} />
      <ol class="club-recent well">
        {form.map(({ place, players }) => (
          <li aria-label={t("member.form-entry", { place, players })}>
            <Place place={place} />
          </li>
        ))}
      </ol>
      {curve.length > 0 && <Heading as="h3" class="heading" icy text={t("member.curve")} />}
      {curve.length > 0 && <Curve curve={curve} />}
      {friends.length > 0 && <Heading as="h3" class="heading" icy text={t("member.versus")} />}
      {friends.length > 0 && (
        <ul class="club-members well">
          {friends.map(({ friend, record }) => (
            <li key={friend.person}>
              <button type="button" class="club-row club-who" onClick={() => onPick(friend.person)}>
                <MemberFace {...friend} />
                <Fitted text={friend.name} />
                <HeadToHead {...record} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function MemberDialog({
  view,
  member,
  onPick,
  onClose,
}: PageProps & DialogProps & { member: ClubMember }) {
  const { person, name, role } = member;
  const [answer, setAnswer] = useState<Answer<{ reply: MemberPage }> | null>(null);
  useAbortable(
    async (signal) => {
      const answer = await askClub(view.badge.code, { type: "member", person });
      if (!signal.aborted) setAnswer(answer);
    },
    [view.matches],
  );
  const page = answer?.value?.reply;
  const isFounder = roleOf(view, view.me) === "founder";
  const isBelowMe = isFounder ? role !== "founder" : isKeeper(view) && role === "member";
  const remove = async () => {
    const trouble = await setRole(member, "removed")();
    if (!trouble) onClose();
    return trouble;
  };
  return (
    <Dialog class="club-dialog club-member" title={t("member.title")} onClose={onClose}>
      <div class="club-profile row">
        <img src={portraitUrl(page?.favourite ?? member.character, colourOfPerson(person))} alt="" />
        <div class="grow">
          <h3 class="club-name">
            <Fitted text={name} />
          </h3>
          <p class="row">
            <Rank rating={member.rating} />
            <RoleTag {...member} />
          </p>
          {page?.favourite && (
            <p class="hint">{t("member.favourite", { name: common(`character.${page.favourite}`) })}</p>
          )}
        </div>
      </div>
      {isBelowMe && (
        <div class="row">
          {isFounder && (
            <ActionButton
              class="small"
              icon="crown"
              label={t(role === "keeper" ? "demote" : "promote")}
              action={setRole(member, role === "keeper" ? "member" : "keeper")}
            />
          )}
          <ActionButton
            class="small red"
            icon="door"
            label={t("remove")}
            question={t("remove.ask", { name })}
            action={remove}
          />
        </div>
      )}
      {!answer && <span class="spinner" />}
      <TroubleLine trouble={answer?.trouble ?? null} />
      {page && <Record view={view} page={page} onPick={onPick} />}
    </Dialog>
  );
}
