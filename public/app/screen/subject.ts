// What a big screen's link names.

import { findCupCode } from "../../gen/wasm/bubble_page.js";
import { namesClub } from "../clubs.ts";
import { codeIn } from "../invite.ts";

/** A club's `code` may be a whole link, which the server reads. */
export type Subject = { kind: "room" | "club" | "cup"; code: string };

export function subjectOfTheAddress(): Subject | null {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => name !== "screen");
  const link = `/?${query.map((pair) => pair.join("=")).join("&")}`.normalize("NFKC");
  if (namesClub(link)) return { kind: "club", code: link };
  if (/cup=/i.test(link)) {
    const code = findCupCode(link);
    return code ? { kind: "cup", code } : null;
  }
  const found = codeIn(link);
  return found.kind === "code" ? { kind: "room", code: found.code } : null;
}
