// The time zones that a club can choose from, named in the player's language.

export type Zone = { id: string; label: string };

const known = new Map<string, Zone & { hours: number }>();

/** By its offset and its name, for which the browser has the words. In English the id's city says more than they do. */
function describe(id: string, language: string) {
  const nameAs = (timeZoneName: "shortOffset" | "longGeneric") =>
    new Intl.DateTimeFormat(language, { timeZone: id, timeZoneName })
      .formatToParts()
      .find(({ type }) => type === "timeZoneName")?.value ?? "";
  try {
    const offset = nameAs("shortOffset");
    const [, sign = "", hours = 0, minutes = 0] = /([+−-])(\d+)(?::(\d+))?/.exec(offset) ?? [];
    const words = language.startsWith("en") ? "" : nameAs("longGeneric");
    // A zone with no name of its own is called by its offset.
    const place = /^(GMT|UTC|$)/.test(words) ? id.replaceAll("_", " ") : words;
    const size = Number(hours) + Number(minutes) / 60;
    return { id, label: `${offset} ${place}`, hours: sign === "+" ? size : -size };
  } catch {
    // The server may know a zone that this browser does not.
    return { id, label: id, hours: 0 };
  }
}

function zoneOf(id: string, language: string) {
  const key = `${language} ${id}`;
  const zone = known.get(key) ?? describe(id, language);
  known.set(key, zone);
  return zone;
}

/** The club's and the player's own, and with `all` the rest from west to east. No two read alike. */
export function zonesFor(current: string, language: string, all: boolean): Zone[] {
  const named = (ids: string[]) => ids.map((id) => zoneOf(id, language));
  const zones = [
    ...named([current, Intl.DateTimeFormat().resolvedOptions().timeZone]),
    ...named(all ? Intl.supportedValuesOf("timeZone") : []).sort((one, other) => one.hours - other.hours),
  ];
  const labels = new Set<string>();
  return zones.filter(({ label }) => !labels.has(label) && labels.add(label));
}
