// The language and the theme. What the reader chose is kept in the address, so a reload keeps it.

const root = document.documentElement;
const choices = new URLSearchParams(location.hash.slice(1));

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name @param {string | number} value */
function remember(name, value) {
  choices.set(name, String(value));
  history.replaceState(null, "", `#${choices}`);
}

const translated = [...document.querySelectorAll(".own, .other")].map((element) => ({
  element,
  text: element.textContent,
}));

/** @param {string} language */
function speak(language) {
  root.lang = language.startsWith("ko") ? "ko" : "en";
  for (const { element, text } of translated) {
    const shown = (element.getAttribute("lang") === root.lang) === element.matches(".own");
    element.textContent = shown ? text : "";
  }
  document.title = `${byId("title").textContent} · tamsaek`;
  document.dispatchEvent(new Event("translated"));
}

byId("language").addEventListener("click", () => {
  speak(root.lang === "ko" ? "en" : "ko");
  remember("lang", root.lang);
});
byId("theme").addEventListener("click", () => {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || usual) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
});
root.dataset.theme = choices.get("theme") ?? "";
speak(choices.get("lang") ?? ("asked" in root.dataset ? root.lang : navigator.language));
