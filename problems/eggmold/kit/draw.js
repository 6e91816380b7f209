// The grid as a heat map with its walls. A large grid gets an overview and a close-up.

/**
 * @typedef {{size: number, amounts: number[], cropped: boolean}} Scene
 * @typedef {{cells: number[], sum: number, count: number, mean: number}} Group
 * @typedef {[number, number]} Pair
 * @typedef {{rounds: number, walls?: Pair[], groups?: Group[], changes?: Pair[]}} State
 * @typedef {View<Scene, State>} Here
 * @typedef {{amounts: number[], walls: Pair[], marks: Map<number, string>,
 *   shade: (amount: number) => number}} Moment
 */

const CELL = 60;
const CLOSE_UP = 7;
const LARGEST_WHOLE = 10;
const SHADES = 9;
const GROUPS_LISTED = 8;

/** @param {number} group */
const letter = (group) => String.fromCharCode(65 + (group % 26));

/** A trace holds only changes, and few enough that replaying them all is instant.
 * @param {Here} view @returns {Moment} */
function moment({ scene, states, state, index }) {
  const amounts = [...scene.amounts];
  /** @type {Map<number, string>} */
  const marks = new Map();
  for (let step = 0; step <= index; step++) {
    for (const [cell, amount] of states[step].changes ?? []) {
      if (step === index) marks.set(cell, amount > amounts[cell] ? "▲" : "▼");
      amounts[cell] = amount;
    }
  }
  state.groups?.forEach((group, i) => group.cells.forEach((cell) => marks.set(cell, letter(i))));
  const [least, most] = [Math.min(...scene.amounts), Math.max(...scene.amounts)];
  /** @param {number} amount */
  const shade = (amount) =>
    Math.max(0, Math.min(SHADES - 1, Math.floor((SHADES * (amount - least)) / (most - least + 1))));
  return { amounts, marks, shade, walls: states[state.groups ? index - 1 : index].walls ?? [] };
}

/** @param {Here} view @param {Moment} now @param {number} top @param {number} left @param {number} span */
function closeUp({ svg, scene, state }, now, top, left, span) {
  const side = span * CELL;
  const picture = svg("svg", {
    viewBox: `${left * CELL - 4} ${top * CELL - 4} ${side + 8} ${side + 8}`,
    class: "main",
    style: `max-width: ${side / 8}rem`,
  });
  const open = new Set(now.walls.map(String));
  const shut = [`M${left * CELL} ${top * CELL}h${side}v${side}h${-side}z`];
  const over = [];
  for (let row = top; row < top + span; row++) {
    for (let column = left; column < left + span; column++) {
      const cell = row * scene.size + column;
      const [x, y, amount] = [column * CELL, row * CELL, now.amounts[cell]];
      const shade = now.shade(amount);
      const ink = shade >= 6 ? "on-dark" : "on-light";
      const fontSize = Math.min(21, 84 / String(amount).length);
      picture.append(
        svg("rect", { x, y, width: CELL, height: CELL, class: `heat${shade}` }),
        svg(
          "text",
          { x: x + 30, y: y + 31, class: `number ${ink}`, "font-size": fontSize },
          amount,
        ),
      );
      const mark = now.marks.get(cell);
      if (mark) over.push(svg("text", { x: x + 12, y: y + 13, class: `corner ${ink}` }, mark));
      if (mark && state.changes) {
        over.push(svg("rect", { x: x + 4, y: y + 4, width: 52, height: 52, rx: 5, class: "ring" }));
      }
      for (const [down, across] of [
        [1, 0],
        [0, 1],
      ]) {
        if (row + down === top + span || column + across === left + span) continue;
        const other = cell + down * scene.size + across;
        if (!open.has(`${cell},${other}`)) {
          shut.push(`M${x + CELL * across} ${y + CELL * down}l${CELL * down} ${CELL * across}`);
        } else if (state.walls) {
          const difference = String(Math.abs(amount - now.amounts[other]));
          const at = `translate(${x + 30 + 30 * across} ${y + 30 + 30 * down})`;
          const size = { "font-size": Math.min(10.5, 28 / difference.length) };
          over.push(
            svg(
              "g",
              { transform: at, class: "gate" },
              svg("circle", { r: 10 }),
              svg("text", size, difference),
            ),
          );
        }
      }
    }
  }
  picture.append(svg("path", { d: shut.join(""), class: "wall" }), ...over);
  return picture;
}

/** @param {Here} view @param {Moment} now @param {number} top @param {number} left */
function overview({ svg, scene: { size } }, now, top, left) {
  /** @param {number} cell */
  const at = (cell) => `${cell % size} ${Math.floor(cell / size)}`;
  const squares = Array.from({ length: SHADES }, () => "");
  now.amounts.forEach((amount, cell) => (squares[now.shade(amount)] += `M${at(cell)}h1v1h-1z`));
  const links = now.walls.map(([a, b]) => `M${at(a)}L${at(b)}`);
  const dots = now.walls.length > 0 ? [] : [...now.marks.keys()].map((cell) => `M${at(cell)}h0`);
  return svg(
    "svg",
    { viewBox: `-0.5 -0.5 ${size + 1} ${size + 1}`, class: "main" },
    ...squares.map((d, shade) =>
      svg("path", { d, class: `heat${shade}`, "shape-rendering": "crispEdges" }),
    ),
    svg("path", {
      d: [...links, ...dots].join(""),
      class: now.walls.length + dots.length > 200 ? "links many" : "links",
      transform: "translate(0.5 0.5)",
    }),
    ...["window halo", "window"].map((kind) =>
      svg("rect", { x: left, y: top, width: CLOSE_UP, height: CLOSE_UP, class: kind }),
    ),
  );
}

/** @param {Here} view */
function facts(view) {
  const { html, state } = view;
  const groups = state.groups ?? [];
  const notes = [];
  if (state.walls) notes.push(`◯ ${view.label("open")}`);
  if (state.changes?.length) notes.push(`▲▼ ${view.label("changed")}`);
  if (groups.length > GROUPS_LISTED)
    notes.push(`… ${groups.length - GROUPS_LISTED} ${view.label("moreGroups")}`);
  if (view.scene.cropped) notes.push(view.label("corner"));
  return html(
    "div",
    { class: "chips" },
    html("span", { class: "chip" }, `${view.label("rounds")} ${state.rounds}`),
    ...groups
      .slice(0, GROUPS_LISTED)
      .map(({ sum, count, mean }, i) =>
        html("span", { class: "chip now" }, `${letter(i)}: ${sum} ÷ ${count} → ${mean}`),
      ),
    ...notes.map((note) => html("span", { class: "note" }, note)),
  );
}

/** @param {Here} view */
function draw(view) {
  const { html } = view;
  const { size } = view.scene;
  const now = moment(view);
  if (size <= LARGEST_WHOLE) return [closeUp(view, now, 0, 0, size), facts(view)];
  // The close-up stays where the round's first wall opened, through all steps of the round.
  const round = view.states.slice(Math.max(0, view.index - 2), view.index + 1);
  const first = round.findLast((state) => state.walls)?.walls?.[0]?.[0] ?? 0;
  const [top, left] = [Math.floor(first / size), first % size].map((place) =>
    Math.max(0, Math.min(size - CLOSE_UP, place - 3)),
  );
  const near = closeUp(view, now, top, left, CLOSE_UP);
  const figure = html(
    "figure",
    {},
    near,
    html("figcaption", { class: "note" }, view.label("closeUp")),
  );
  return [html("div", { class: "panels" }, overview(view, now, top, left), figure), facts(view)];
}

globalThis.drawStep = draw;
