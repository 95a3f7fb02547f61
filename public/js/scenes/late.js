// Parts of the page that are fetched, with their style sheets, only when they are first shown.

/** @import { VNode } from "../../gen/vendor/ui.js" */

import { html, useLayoutEffect, useState } from "../../gen/vendor/ui.js";
import { closeTool } from "../state/index.js";
import { t } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}

/** A browser remembers a module that failed, so only a reload asks again. @param {{onClose: () => void}} props */
function Lost({ onClose }) {
  return html`
    <${Dialog} title=${t("interruption.title")} onClose=${onClose}>
      <p class="dialog-text" role="alert">${t("notice.load-failed")}</p>
      <div class="dialog-buttons"><${Button} class="gold" label=${t("reload")} onClick=${() => location.reload()} /></div>
    <//>
  `;
}

/**
 * @param {() => Promise<(props: never) => VNode | VNode[] | null>} loadComponent
 * @param {string} [styles]
 */
function late(loadComponent, styles) {
  /** @type {Awaited<ReturnType<typeof loadComponent>> | undefined} */
  let Loaded;
  return (/** @type {{onClose?: () => void}} */ props) => {
    const [progress, setProgress] = useState("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      Promise.all([loadComponent(), styles && loadStyles(styles)]).then(
        ([component]) => {
          Loaded = component;
          setProgress("loaded");
        },
        () => setProgress("failed"),
      );
    }, []);
    if (Loaded) return html`<${Loaded} ...${props} />`;
    if (progress === "failed") return html`<${Lost} onClose=${props.onClose ?? closeTool} />`;
    return html`<div class="notices"><p class="notice patient"><span class="spinner" />${t("notice.loading")}</p></div>`;
  };
}

export const Editor = late(async () => (await import("../editor/index.js")).Editor, "/css/editor/index.css");

export const OwnMapDialog = late(async () => (await import("../editor/own-map.js")).OwnMapDialog);

export const Replays = late(async () => (await import("../replay/index.js")).Replays, "/css/replay.css");
