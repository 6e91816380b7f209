// The ladder with each token's route, and beside it the cycles and the bound that they give.

/**
 * @typedef {[row: number, gap: number]} Rung
 * @typedef {{lines: number, rows: number, rungs: Rung[], target: number[], cropped: boolean}} Scene
 * @typedef {{added: Rung[], known: number, ends: number[], cycles?: number[][], focus?: number,
 *   fresh?: Rung, removed?: Rung}} State
 * @typedef {View<Scene, State>} Here
 */

const GAP = 56;
const TOP = 34;
const HUES = 10;

/** @param {Here} view */
function geometry(view) {
  const pitch = Math.max(13, Math.min(44, 300 / view.scene.rows));
  return {
    /** @param {number} line */
    x: (line) => GAP * line,
    /** @param {number} row */
    y: (row) => TOP + 8 + pitch * (row - 0.5),
    foot: TOP + 16 + pitch * view.scene.rows,
    bend: Math.min(7, pitch / 2.5),
  };
}

/** @param {number} token */
const hue = (token) => `--hue: var(--hue${(token - 1) % HUES})`;

/** Two routes share each rung, so each keeps a little to its own side of it.
 * @param {Here} view @param {Set<string>} rungs @param {number} token */
function route(view, rungs, token) {
  const { x, y, foot, bend } = geometry(view);
  let line = token;
  let path = `M${x(line)} ${TOP}`;
  for (let row = 1; row <= view.scene.rows; row++) {
    const turn = rungs.has(`${row},${line}`) ? 1 : rungs.has(`${row},${line - 1}`) ? -1 : 0;
    if (turn === 0) continue;
    const level = y(row) + 1.6 * turn;
    path += `V${level - bend}q0 ${bend} ${turn * bend} ${bend}`;
    line += turn;
    path += `H${x(line) - turn * bend}q${turn * bend} 0 ${turn * bend} ${bend}`;
  }
  const { focus } = view.state;
  const kind = focus === undefined ? "route" : focus === token ? "route bold" : "route dim";
  return view.svg("path", { d: `${path}V${foot}`, class: kind, style: hue(token) });
}

/** @param {Here} view @param {number} x @param {number} y @param {number} token */
function badge({ svg }, x, y, token) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, style: hue(token) },
    svg("circle", { r: 14, class: "token" }),
    svg("text", { class: "token-name" }, token),
  );
}

/** @param {Here} view @param {Rung} rung @param {string} kind @param {string} sign */
function markedRung(view, [row, gap], kind, sign) {
  const { svg } = view;
  const { x, y } = geometry(view);
  return svg(
    "g",
    { transform: `translate(${x(gap + 0.5)} ${y(row)})`, class: kind },
    svg("rect", { x: -GAP / 2 - 4, y: -7, width: GAP + 8, height: 14, rx: 7 }),
    svg("circle", { r: 8 }),
    svg("text", {}, sign),
  );
}

/** @param {Here} view */
function ladder(view) {
  const { svg, scene, state } = view;
  const { x, y, foot } = geometry(view);
  const [width, height] = [GAP * (scene.lines + 1), foot + 54];
  const size = `max-width: ${width / 10}rem; ${scene.rows <= 32 ? "" : "max-height: none"}`;
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, class: "main", style: size });
  for (let row = 1; row <= scene.rows; row++) {
    picture.append(
      svg("path", { d: `M${x(0.5)} ${y(row)}H${x(scene.lines + 0.3)}`, class: "guide" }),
      svg("text", { x: 14, y: y(row), class: "small" }, row),
    );
  }
  const posts = Array.from({ length: scene.lines }, (_, i) => `M${x(i + 1)} ${TOP}V${foot}`);
  const bars = scene.rungs.map(([row, gap]) => `M${x(gap)} ${y(row)}h${GAP}`);
  picture.append(svg("path", { d: [...posts, ...bars].join(""), class: "frame" }));

  const rungs = new Set([...scene.rungs, ...state.added].map(String));
  for (let token = 1; token <= scene.lines; token++) {
    if (token <= state.known && !scene.cropped) picture.append(route(view, rungs, token));
    picture.append(badge(view, x(token), 18, token));
  }
  for (const rung of state.added.filter(([row, gap]) => row <= scene.rows && gap <= scene.lines)) {
    picture.append(
      markedRung(view, rung, String(rung) === String(state.fresh) ? "added fresh" : "added", "+"),
    );
  }
  if (state.removed) picture.append(markedRung(view, state.removed, "removed", "×"));
  state.ends.forEach((token, index) => {
    if (token > state.known || scene.cropped) return;
    const home = scene.target[token - 1] === index + 1;
    const sign = home ? "✓" : `✗ →${scene.target[token - 1]}`;
    picture.append(
      badge(view, x(index + 1), foot + 14, token),
      svg("text", { x: x(index + 1), y: foot + 42, class: home ? "good" : "bad" }, sign),
    );
  });
  return picture;
}

/** @param {Here} view */
function facts(view) {
  const { html, state } = view;
  if (view.scene.cropped) return html("p", { class: "note" }, view.label("corner"));
  const legend = html(
    "p",
    { class: "note" },
    ["✓", "✗", "+", "×"]
      .map((sign, i) => `${sign} ${view.label(["home", "astray", "added", "removed"][i])}`)
      .map((entry) => entry.replaceAll(" ", "\u00a0"))
      .join("\u2003"),
  );
  const cycles = (state.cycles ?? []).map((cycle) =>
    html(
      "span",
      { class: cycle.length > 1 ? "chip now" : "chip" },
      cycle.join("→") + (cycle.length > 1 ? " ↩" : ""),
    ),
  );
  const bound = `${view.label("bound")}: ${view.scene.lines} − ${cycles.length} = `;
  const summary = [
    html("span", { class: "note" }, view.label("cycles")),
    ...cycles,
    html("span", { class: "note" }, bound, html("b", {}, view.scene.lines - cycles.length)),
  ];
  return html("div", {}, html("div", { class: "chips" }, ...(state.cycles ? summary : [])), legend);
}

/** @param {Here} view */
function draw(view) {
  return [ladder(view), facts(view)];
}

globalThis.drawStep = draw;
