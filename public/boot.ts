// Starts the page proper, or says why it cannot. It imports nothing and is built for far older browsers than
// the game is, so that it runs when all else is lost or too new. As a classic script below the stylesheets,
// it runs in every engine only once they have arrived or failed.

const boot = document.getElementById("boot") as HTMLElement;
const links = (rel: string) => Array.from(document.querySelectorAll<HTMLLinkElement>(`link[rel=${rel}]`));

/** The last features that the game needs to reach each engine: Chrome 105, Safari 16.4 and Firefox 125. */
const isNewEnough = () =>
  "CompressionStream" in window &&
  "OffscreenCanvas" in window &&
  "Segmenter" in Intl &&
  CSS.supports("container-type: size") &&
  CSS.supports("selector(:has(a))");

function start() {
  // A sheet that did not arrive is missing, empty or unreadable.
  if (!links("stylesheet").every((link) => link.sheet?.cssRules.length)) return fail();
  // The name field waits to hear whether an invite's room is there, so that is asked while the script is on its way.
  const code = /^\?room=([A-Z\d]{6})$/.exec(location.search);
  if (code) {
    const question = {
      rel: "preload",
      as: "fetch",
      crossOrigin: "",
      href: `/api/rooms/${code[1]}`,
    };
    document.head.appendChild(Object.assign(document.createElement("link"), question));
  }
  const script = document.createElement("script");
  script.type = "module";
  script.src = links("modulepreload")[0].href;
  // The page takes this screen away as its last step, so if it is still here after that, the page threw.
  script.onerror = script.onload = fail;
  document.head.appendChild(script);
}

function fail() {
  boot.dataset.state = "failed";
}

document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";

// Following the link itself would drop the address's fragment, which may hold a shared map.
boot.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

try {
  if (isNewEnough()) start();
  else boot.dataset.state = "outdated";
} catch (error) {
  fail();
  console.error(error);
}
