// The steps that lead to the shelves of maps and replays, and to files.

import { readFileSync } from "node:fs";
import { until } from "../../support/until.js";
import { button, enter } from "./steps.js";

export const overlay = (tab) => tab.getByRole("application");
export const mapName = (tab) => tab.getByRole("textbox", { name: "地图名" }).first();
export const named = (tab, name) =>
  until(async () => (await mapName(tab).inputValue()) === name, `the map ${name}`);
export const saved = (tab) => tab.locator('.saving-mark[data-state="saved"]').waitFor();
export const thing = (tab, name) => tab.getByRole("listitem").filter({ has: button(tab, name) });

export async function openEditor(tab) {
  await enter(tab, "阿海");
  await button(tab, "地图编辑器").click();
  await overlay(tab).waitFor();
  return tab;
}

/** Gives a file to the opener that is in front. */
export async function pickFile(tab, content) {
  const file = { name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await tab.locator("input[type=file]").last().setInputFiles(file);
}

export async function download(tab, control) {
  const [file] = await Promise.all([tab.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path());
}

export async function refuses(tab, message) {
  await tab.getByRole("alert").filter({ hasText: message }).waitFor();
  await tab.getByRole("dialog").last().getByRole("button").last().click();
}
