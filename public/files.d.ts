// Importing one of these files gives the address that the build serves it at.

declare module "*.json" {
  const url: string;
  export default url;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}
