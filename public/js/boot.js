// Loads the page proper, and says so if that fails. It imports nothing, so it runs when anything else is lost.

const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";

// Following the link itself would drop the address's fragment, which may hold a shared map.
boot.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

import("./main.js").then(
  () => boot.remove(),
  (error) => {
    boot.dataset.state = "failed";
    console.error(error);
  },
);
