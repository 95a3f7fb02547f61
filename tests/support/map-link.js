import { deflateSync } from "node:zlib";

/** The link that carries a map's file, without its origin. */
export const linkOf = (file) => `/#map=1.${deflateSync(file).toString("base64url")}`;
