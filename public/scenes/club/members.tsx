// Who is in the club, the best first. Its keepers also see who waits, and who was removed.

import { useState } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { RANKS } from "../../gen/catalogue.ts";
import type { ClubMember, ClubRole } from "../../gen/types.js";
import { Field, Fitted, Heading } from "../../ui/index.ts";
import { ActionButton } from "./action.tsx";
import { LeaveButton } from "./manage.tsx";
import { type PageProps, RANK_ART, Rank, rankName } from "./parts.tsx";
import { membersOf, tell } from "./state.ts";
import { t } from "./strings.ts";
import { MemberFace } from "./table.tsx";

/** Fewer than this are found by eye. */
const WORTH_SEARCHING = 16;

const plain = (text: string) => text.normalize("NFKC").toLowerCase().trim();

export const setRole =
  ({ person }: ClubMember, role: ClubRole) =>
  () =>
    tell({ type: "set-role", person, role });

export const RoleTag = ({ role }: ClubMember) =>
  role === "founder" || role === "keeper" ? (
    <span class={`tag ${role === "founder" ? "gold" : ""}`}>{t(`role.${role}`)}</span>
  ) : null;

function Outsiders({ who: role, among }: { who: "waiting" | "removed"; among: ClubMember[] }) {
  const people = among.filter((member) => member.role === role);
  if (people.length === 0) return null;
  return (
    <>
      <Heading as="h2" class="heading" icy text={t(`members.${role}`)} />
      <ul class="club-members" aria-label={t(`members.${role}`)}>
        {people.map((one) => (
          <li key={one.person} class="club-row club-who">
            <MemberFace {...one} />
            <Fitted text={one.name} />
            <ActionButton
              class="small green"
              label={t(role === "waiting" ? "approve" : "readmit")}
              action={setRole(one, "member")}
            />
            {role === "waiting" && (
              <ActionButton
                class="small red"
                label={t("refuse")}
                question={t("refuse.ask", { name: one.name })}
                action={setRole(one, "removed")}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

const Ladder = () => (
  <ol class="club-ladder">
    {RANK_ART.map((art, rank) => (
      <li>
        <Art art={art} />
        {rankName(rank)}
        <span class="hint">{rank > 0 ? RANKS[rank - 1] : `<${RANKS[0]}`}</span>
      </li>
    ))}
  </ol>
);

export function Members({ view, onPick }: PageProps) {
  const [sought, setSought] = useState("");
  const isSought = ({ name }: ClubMember) => plain(name).includes(plain(sought));
  const all = membersOf(view);
  const found = all.filter(isSought).sort((a, b) => (b.rating?.points ?? 0) - (a.rating?.points ?? 0));
  return (
    <>
      <Outsiders who="waiting" among={view.members} />
      <div class="row">
        <Heading as="h2" class="heading" icy text={t("members.count", { count: all.length })} />
        {(view.members.length >= WORTH_SEARCHING || sought) && (
          <Field
            type="search"
            label={t("members.search")}
            placeholder={t("members.search")}
            onInput={({ currentTarget }) => setSought(currentTarget.value)}
          />
        )}
      </div>
      {found.length === 0 && <p class="hint">{t("members.none")}</p>}
      <ul class="club-members" aria-label={t("tab.members")}>
        {found.map((member) => (
          <li key={member.person}>
            <button
              type="button"
              class={`club-row club-who ${member.person === view.me ? "mine" : ""}`}
              aria-haspopup="dialog"
              onClick={() => onPick(member.person)}
            >
              <MemberFace {...member} />
              <Fitted text={member.name} />
              <RoleTag {...member} />
              <Rank rating={member.rating} />
            </button>
          </li>
        ))}
      </ul>
      <Outsiders who="removed" among={view.members.filter(isSought)} />
      <Ladder />
      <div class="club-foot row">
        <p class="hint grow">{t("ranks.about")}</p>
        <LeaveButton view={view} />
      </div>
    </>
  );
}
