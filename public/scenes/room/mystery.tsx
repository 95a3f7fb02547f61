import { pictureUrl } from "../../art/library.ts";

/** Stands where a portrait would, for a random pick. */
export function Mystery({ alt = "", class: classes }: { alt?: string; class?: string }) {
  return <img class={classes} src={pictureUrl("app/mystery")} alt={alt} />;
}
