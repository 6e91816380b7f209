// A scene: strips of one row at the top, then the boards beside any bar charts, then the facts.

/** Puts a run's scenes together from its frames. It is quickest when asked for them in order.
 * @param {Run} run @param {any[]} parts @returns {(index: number) => Scene} */
function reelOf(run, parts) {
  /** @type {number[][]} */
  let values = [];
  let played = 0;
  /** @param {number} number @returns {Overlay} */
  const overlayOf = (number) => {
    const [kind, tone, stroke, legend, marks] = parts[number];
    return { kind, tone, stroke, legend: parts[legend], marks };
  };
  return (index) => {
    if (played > index + 1) [values, played] = [[], 0];
    for (; played <= index; played++) {
      run.steps[played][2][0].forEach(([grid, changes], i) => {
        const { rows, columns } = parts[grid];
        if (values[i]?.length !== rows * columns) {
          values[i] = Array.from({ length: rows * columns }, (_, cell) => values[i]?.[cell] ?? 0);
        }
        for (let at = 0; at < changes.length; at += 2) values[i][changes[at]] = changes[at + 1];
      });
    }
    const [grids, lists, counters, notes] = run.steps[index][2];
    return {
      grids: grids.map(([number, , overlays, row, column], i) => {
        const grid = parts[number];
        const looks = grid.looks.map((/** @type {any} */ look) => ({
          ...look,
          legend: parts[look.legend],
        }));
        return {
          ...grid,
          looks,
          title: parts[grid.title],
          values: values[i],
          overlays: overlays.map(overlayOf),
          focus: [row, column],
        };
      }),
      lists: lists.map((n) => ({
        title: parts[parts[n][0]],
        items: parts[n][1],
        more: parts[n][2],
      })),
      counters: counters.map((n) => ({
        name: parts[parts[n][0]],
        value: parts[n][1],
        tone: parts[n][2],
      })),
      notes: notes.map((n) => parts[n]),
    };
  };
}

/** @param {Grid} grid @param {number} width @param {number} height */
function figureOf(grid, width, height) {
  const title = inLanguage(grid.title);
  const pictures = html(
    "div",
    { class: "row" },
    ...drawGrid(grid, width, height - (title ? 18 : 0)),
  );
  return html("figure", {}, ...(title ? [html("figcaption", {}, title)] : []), pictures);
}

/** A bar's length is the logarithm of its amount, so that it stays put from step to step.
 * @param {List} list */
function barsOf({ title, items }) {
  const rows = items.map(([text, tone, amount]) => {
    const length = Math.min(60, 4 * Math.log2((amount ?? 0) + 1));
    return html(
      "li",
      { class: tone, style: toned(tone) },
      html("span", {}, text),
      html("i", { style: `width: ${length}%` }),
      (amount ?? 0).toLocaleString("en"),
    );
  });
  return html(
    "figure",
    { class: "bars" },
    html("figcaption", {}, inLanguage(title)),
    html("ol", {}, ...rows),
  );
}

/** @param {string} tone @param {(Node | string)[]} content */
const chip = (tone, ...content) =>
  html("span", { class: `chip ${tone}`, style: toned(tone) }, ...content);

/** @param {Grid} grid @returns {Element[]} */
function legendOf(grid) {
  /** @param {string} sample @param {string} tone @param {Words} words */
  const entry = (sample, tone, words) =>
    inLanguage(words) === ""
      ? []
      : [
          html(
            "span",
            { class: "note" },
            html("b", { style: toned(tone) }, sample),
            ` ${inLanguage(words)}`,
          ),
        ];
  return [
    ...grid.looks.flatMap(({ symbol, tone, legend }) => entry(symbol || "■", tone, legend)),
    ...grid.overlays.flatMap(({ kind, marks, tone, legend }) => {
      if (marks.length === 0) return [];
      const signs = [...new Set(marks.map((mark) => mark[2]))].slice(0, 2).join("");
      const sample = kind !== "edges" ? signs || "▢" : grid.walled ? "◯" : signs || "━";
      return entry(sample, grid.kind === "heat" && tone === "accent" ? "hue0" : tone, legend);
    }),
  ];
}

/** @param {Scene} scene @param {List[]} lists */
function factsOf(scene, lists) {
  const legend = new Map(scene.grids.flatMap(legendOf).map((entry) => [entry.textContent, entry]));
  return html(
    "div",
    { class: "facts" },
    html(
      "p",
      {},
      ...scene.counters.map(({ name, value, tone }) =>
        chip(tone, `${inLanguage(name)} `, html("b", {}, value)),
      ),
    ),
    ...lists.map(({ title, items, more }) =>
      html(
        "p",
        {},
        html("span", { class: "note" }, inLanguage(title)),
        ...items.map(([text, tone]) => chip(tone, text)),
        more > 0 ? html("span", { class: "note" }, `… +${more.toLocaleString("en")}`) : "",
      ),
    ),
    html(
      "p",
      {},
      ...legend.values(),
      ...scene.notes.map((note) => html("span", { class: "note" }, inLanguage(note))),
    ),
  );
}

/** The stage has to be in the page, since the pictures are made to fit it.
 * @param {Element} stage @param {Scene} scene */
function drawScene(stage, scene) {
  const lists = scene.lists.filter(({ items }) => items.length > 0);
  const charts = lists.filter(({ items }) => items[0][2] !== null);
  const strips = scene.grids.filter((grid) => grid.rows === 1 && grid.kind !== "map");
  const isCramped = charts.length > 0 && stage.clientWidth < 300;
  const boards = scene.grids.filter(
    (grid) => !strips.includes(grid) && !(isCramped && grid.kind === "map"),
  );

  const ARROW = 26;
  const room = stage.clientWidth - ARROW * (strips.length - 1);
  const top = strips.flatMap((grid) => [
    ...(grid.arrow ? [html("span", { class: "arrow" }, html("b", {}, grid.arrow), "→")] : []),
    figureOf(grid, room / strips.length, boards.length + charts.length > 0 ? 58 : 96),
  ]);
  const field = html("div", { class: "row boards" });
  const middle = [...(boards.length > 0 ? [field] : []), ...charts.map(barsOf)];
  stage.replaceChildren(
    html("div", { class: "row" }, ...top),
    ...(middle.length > 0 ? [html("div", { class: "row middle" }, ...middle)] : []),
    factsOf(
      scene,
      lists.filter((list) => !charts.includes(list)),
    ),
  );
  const [width, height] = [field.clientWidth / boards.length, field.clientHeight];
  field.append(...boards.map((grid) => figureOf(grid, width, height)));
  for (const bar of stage.querySelectorAll(".bars :is(.accent, .bad)")) {
    const rows = /** @type {HTMLElement} */ (bar.parentElement);
    rows.scrollTop += bar.getBoundingClientRect().bottom - rows.getBoundingClientRect().bottom;
  }
}
