// The drawings of assets/art, as SVG text and as addresses for an <img>. A drawing is named "<folder>/<file>".
// This folder must not know what any of them shows.

import { signal } from "@preact/signals";
import { BUILT_IN, PACKS } from "../gen/art.ts";

type Folder = Record<string, string>;

/** A signal, so that a picture appears when its folder has come. */
const loaded = signal<Record<string, Folder | undefined>>(BUILT_IN);
const loading = new Map<string, Promise<Folder>>();
const urls = new Map<string, string>();

/** The SVG text of a folder's drawings. After a failure, the next call tries again. */
export async function loadFolder(folder: string): Promise<Folder> {
  const ready = loaded.value[folder];
  if (ready) return ready;
  const request = loading.get(folder) ?? fetchPack(folder).finally(() => loading.delete(folder));
  loading.set(folder, request);
  return request;
}

async function fetchPack(folder: string): Promise<Folder> {
  const response = await fetch(PACKS[folder]);
  if (!response.ok) throw new Error(`The ${folder} art did not load: HTTP ${response.status}`);
  const drawings: Folder = await response.json();
  loaded.value = { ...loaded.value, [folder]: drawings };
  return drawings;
}

export async function loadDrawing(name: string) {
  const [folder, file] = name.split("/");
  return (await loadFolder(folder))[file];
}

export const svgUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** None until its folder has loaded. */
export function pictureUrl(name: string): string | undefined {
  const [folder, file] = name.split("/");
  const svg = loaded.value[folder]?.[file];
  if (svg && !urls.has(name)) urls.set(name, svgUrl(svg));
  return urls.get(name);
}
