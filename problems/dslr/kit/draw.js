// The register above; below it the search from one end and from both, as a map and as layers.

/**
 * @typedef {"one" | "forward" | "backward"} Side
 * @typedef {{digits: number, from: number, to: number}} Scene
 * @typedef {Record<Side, number[]> & {side: Side | "", fresh: number[], commands: string,
 *   done: number, value: number, before?: number}} State
 * @typedef {View<Scene, State>} Here
 */

const MAP = 200;

/** @param {Here} view @param {number} value */
function padded(view, value) {
  return String(value).padStart(view.scene.digits, "0");
}

/** @param {Here} view @param {string} name @param {number} value @param {number} [before] */
function tiles(view, name, value, before) {
  const { svg } = view;
  const digits = [...padded(view, value)];
  const width = 40 * digits.length;
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} 76`, style: `width: ${width / 16}rem` },
    svg("text", { x: width / 2, y: 8, class: "small" }, name),
  );
  digits.forEach((digit, place) => {
    const changed = before !== undefined && padded(view, before)[place] !== digit;
    const x = 40 * place;
    const kind = changed ? "tile changed" : "tile";
    picture.append(
      svg("rect", { x: x + 2, y: 20, width: 36, height: 46, rx: 7, class: kind }),
      svg("text", { x: x + 20, y: 44, class: "number", "font-size": 28 }, digit),
    );
    if (changed) picture.append(svg("path", { d: `M${x + 15} 76l5 -7l5 7z`, class: "mark" }));
  });
  return picture;
}

/** @param {Here} view */
function register(view) {
  const { html, scene, state } = view;
  const searching = state.commands === "";
  const letters = [...state.commands].map((letter, i) => {
    const current = i + 1 === state.done && state.before !== undefined;
    return html(
      "span",
      { class: current ? "chip now" : i < state.done ? "chip" : "chip later" },
      letter,
    );
  });
  const name = searching ? "B" : view.label("register");
  const row = html(
    "div",
    { class: "row" },
    tiles(view, state.before === undefined ? "A" : "", state.before ?? scene.from),
    html(
      "span",
      { class: "arrow" },
      state.before === undefined ? "→" : `${state.commands[state.done - 1]}→`,
    ),
    tiles(view, name, searching ? scene.to : state.value, state.before),
  );
  return html("div", {}, row, html("div", { class: "chips commands" }, ...letters));
}

/** Every value in reading order, for a register small enough to have a dot for each.
 * @param {Here} view @param {Side[]} sides */
function map(view, sides) {
  const { svg, scene } = view;
  const across = 10 ** Math.ceil(scene.digits / 2);
  const [wide, tall] = [MAP / across, (MAP * across) / 10 ** scene.digits];
  /** @param {number} value */
  const corner = (value) => [(value % across) * wide, Math.floor(value / across) * tall];
  const group = svg("g", {}, svg("rect", { width: MAP, height: MAP, class: "field" }));
  view.states.slice(0, view.index + 1).forEach((state, index) => {
    if (state.side === "" || !sides.includes(state.side)) return;
    const newest = index === view.index;
    // The newest dots are larger as well as brighter.
    const grow = newest && state.fresh.length < 400 ? 1 : 0;
    const dots = state.fresh.map((value) => {
      const [x, y] = corner(value);
      return `M${x - grow} ${y - grow}h${wide + 2 * grow}v${tall + 2 * grow}h${-wide - 2 * grow}z`;
    });
    const kind = newest ? "mark" : state.side === "backward" ? "second" : "first";
    group.append(svg("path", { d: dots.join(""), class: kind }));
  });
  for (const [name, value] of Object.entries({ A: scene.from, B: scene.to })) {
    const [x, y] = corner(value);
    const at = { transform: `translate(${x + wide / 2} ${y + tall / 2})` };
    group.append(
      svg("g", at, svg("circle", { r: 8, class: "pin" }), svg("text", { class: "pin-name" }, name)),
    );
  }
  return group;
}

/** @param {Here} view @param {Side[]} sides @param {number} left @param {number} width */
function bars(view, sides, left, width) {
  const { svg, state } = view;
  const last = view.states[view.states.length - 1];
  const most = Math.max(...last.one, ...last.forward, ...last.backward);
  const count = sides.reduce((sum, side) => sum + last[side].length, 0);
  const pitch = Math.min(20, MAP / count);
  const group = svg("g", { "font-size": Math.min(11, pitch * 0.85) });
  for (const side of sides) {
    state[side].forEach((size, depth) => {
      const y = pitch * (side === "backward" ? count - 1 - depth : depth);
      const newest = state.side === side && depth === state[side].length - 1;
      const length = Math.max(1.5, ((width - 100) * size) / most);
      const kind = newest ? "mark" : side === "backward" ? "second" : "first";
      const name = side === "backward" ? `B−${depth}` : `A+${depth}`;
      const total = `${size.toLocaleString("en")}${newest ? " ◂" : ""}`;
      group.append(
        svg("text", { x: left, y: y + pitch / 2, class: "start quiet" }, name),
        svg("rect", {
          x: left + 36,
          y: y + pitch * 0.15,
          width: length,
          height: pitch * 0.7,
          class: kind,
        }),
        svg("text", { x: left + 41 + length, y: y + pitch / 2, class: "start" }, total),
      );
    });
  }
  return group;
}

/** @param {Here} view @param {string} title @param {Side[]} sides */
function search(view, title, sides) {
  const { html, svg, state } = view;
  const visited = sides.flatMap((side) => state[side]).reduce((sum, size) => sum + size, 0);
  const mapped = view.scene.digits <= 4;
  const left = mapped ? MAP + 16 : 0;
  const active = state.side !== "" && sides.includes(state.side) && state.fresh.length > 0;
  const listed = state.fresh.slice(0, mapped ? 6 : 2).map((value) => padded(view, value));
  const more = state.fresh.length > listed.length ? " …" : "";
  const newest = `${view.label("newest")}: ${listed.join(" ")}${more}`;
  return html(
    "figure",
    { class: active ? "panel active" : "panel" },
    html(
      "figcaption",
      {},
      html("b", {}, title),
      ` · ${view.label("visited")} ${visited.toLocaleString("en")}`,
    ),
    svg(
      "svg",
      { viewBox: "-10 -10 420 220" },
      ...(mapped ? [map(view, sides)] : []),
      bars(view, sides, left, 410 - left),
    ),
    html("p", { class: "note" }, active ? newest : mapped ? view.label("map") : "\u00a0"),
  );
}

/** @param {Here} view */
function draw(view) {
  const panels = [search(view, view.label("oneEnd"), ["one"])];
  if (view.states[view.states.length - 1].forward.length > 0) {
    panels.push(search(view, view.label("bothEnds"), ["forward", "backward"]));
  }
  return [register(view), view.html("div", { class: "panels" }, ...panels)];
}

globalThis.drawStep = draw;
