// Loads the page proper, and says so if that fails. It imports nothing, so it runs when anything else is lost.

const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";

// Following the link itself would drop the address's fragment, which may hold a shared map.
boot.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

/** A sheet that did not arrive is missing, empty or unreadable. @param {CSSStyleSheet | null} sheet @returns {boolean} */
const arrived = (sheet) =>
  !!sheet?.cssRules.length &&
  [...sheet.cssRules].every((rule) => !(rule instanceof CSSImportRule) || arrived(rule.styleSheet));

try {
  // WebKit runs a module before the stylesheets above it have arrived. By `load`, each has come or failed.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "stylesheet" && !arrived(link.sheet)) throw new Error(`${link.href} did not load`);
  }
  await import("./main.js");
  boot.remove();
} catch (error) {
  boot.dataset.state = "failed";
  console.error(error);
}

export {};
