// Steps through the traces in the page. The pictures come from the problem's drawStep.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
const root = document.documentElement;
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const states = data.runs.map((run) => run.steps.map((step) => step.state));
const last = Math.max(...data.runs.map((run) => run.steps.length)) - 1;
// A long trace plays faster, or it would take hours.
const pace = Math.max(80, Math.min(1600, 120000 / last));

let index = 0;
/** @type {number | undefined} */
let timer;

/** @param {Words} words */
const inLanguage = (words) => (root.lang === "ko" ? words.ko : words.en);
/** @param {string} key */
const label = (key) => inLanguage(data.labels[key]);

/** Strings become text nodes, so nothing from the input is ever read as markup.
 * @param {string} namespace @returns {View<unknown, unknown>["svg"]} */
function maker(namespace) {
  return (tag, attributes, ...children) => {
    const element = document.createElementNS(namespace, tag);
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
    return element;
  };
}
const svg = maker(/** @type {string} */ (byId("play").firstElementChild?.namespaceURI));
const html = maker(/** @type {string} */ (root.namespaceURI));

/** A run that has ended stays on its last step. @param {Run} run */
const stepIn = (run) => Math.min(index, run.steps.length - 1);

/** @param {Run} run @param {number} which */
function drawRun(run, which) {
  const at = stepIn(run);
  const view = {
    scene: run.scene,
    states: states[which],
    index: at,
    state: states[which][at],
    label,
    svg,
    html,
  };
  const parted = data.parting !== null && index >= data.parting;
  const card = html("section", { class: which === 1 && parted ? "card parted" : "card" });
  if (run.title) {
    const flag = index === data.parting ? [html("mark", {}, `≠ ${label("partsHere")}`)] : [];
    card.append(html("h2", {}, inLanguage(run.title), ...flag));
  }
  card.append(html("p", { class: "caption" }, inLanguage(run.steps[at].caption)));
  card.append(html("div", { class: "stage", "aria-hidden": "true" }, ...drawStep(view)));
  if (at === run.steps.length - 1) {
    card.append(
      html(
        "div",
        { class: "result" },
        label("output"),
        html("pre", { class: "output" }, inLanguage(run.output)),
      ),
    );
  }
  return card;
}

function drawCode() {
  const current = data.runs.map((run) => run.steps[stepIn(run)].line);
  return data.pseudocode.map((line, i) =>
    html(
      "li",
      current[current.length - 1] === i + 1 ? { "aria-current": "step" } : {},
      inLanguage(line),
    ),
  );
}

/** @param {number} step */
function show(step) {
  index = Math.max(0, Math.min(last, step));
  if (index === last) pause();
  byId("runs").replaceChildren(...data.runs.map(drawRun));
  byId("code").replaceChildren(...drawCode());
  byId("position").textContent = `${index + 1} / ${last + 1}`;
  scrubber.value = String(index + 1);
  scrubber.setAttribute(
    "aria-valuetext",
    inLanguage(data.runs[0].steps[stepIn(data.runs[0])].caption),
  );
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  byId("play").setAttribute("aria-pressed", "false");
}

function togglePlay() {
  if (timer !== undefined) return pause();
  timer = setInterval(() => show(index + 1), pace);
  byId("play").setAttribute("aria-pressed", "true");
  show(index === last ? 0 : index + 1);
}

/** @param {number} step */
function goTo(step) {
  pause();
  show(step);
}

function translate() {
  byId("title").textContent = inLanguage(data.title);
  byId("language").textContent = root.lang === "ko" ? "English" : "한국어";
  for (const id of ["first", "back", "play", "forward", "last", "scrubber", "theme"]) {
    byId(id).title = label(id);
    byId(id).setAttribute("aria-label", label(id));
  }
  for (const id of ["keys", "cut", "parting"]) byId(id).textContent = label(id);
  if (data.hint) byId("hint").textContent = inLanguage(data.hint);
  show(index);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => goTo(0),
  back: () => goTo(index - 1),
  play: togglePlay,
  forward: () => goTo(index + 1),
  last: () => goTo(last),
  parting: () => goTo(data.parting ?? 0),
  language: () => {
    root.lang = root.lang === "ko" ? "en" : "ko";
    translate();
  },
  theme: () => {
    const dark =
      (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
      "dark";
    root.dataset.theme = dark ? "light" : "dark";
  },
};
/** Page Up and Page Down are what a presenter's clicker sends. @type {Record<string, string>} */
const keys = {
  Home: "first",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "play",
  ArrowRight: "forward",
  PageDown: "forward",
  End: "last",
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber - 1));
document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});

scrubber.max = String(last + 1);
byId("input").textContent = data.input;
byId("layout").classList.toggle("pair", data.runs.length > 1);
byId("hint").hidden = data.hint === null;
byId("parting").hidden = data.parting === null;
byId("cut").hidden = !data.runs.some((run) => run.truncated);
translate();
