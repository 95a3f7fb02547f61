// What the build makes of imports that are not modules. A file gives the address that it is served at.

declare module "*.json" {
  const url: string;
  export default url;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}

/** The text of that file of public/, bundled for a worker. */
declare module "worker:*" {
  const source: string;
  export default source;
}

/** The address of the same, for a worker that is fetched when it is first wanted. */
declare module "late-worker:*" {
  const url: string;
  export default url;
}

/** The address of that stylesheet of public/, bundled. */
declare module "late-styles:*" {
  const url: string;
  export default url;
}
