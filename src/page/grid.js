// Grids, drawn in pixels so that no label shrinks with the screen. What does not fit is seen
// through a window on the focus, beside an overview.

const SHADES = 9;
const SMALLEST_TEXT = 11;
const LARGEST_CELL = 68;
const MARGIN = 22; // for the numbers of rows and columns

/** @param {number} low @param {number} value @param {number} high */
const clamp = (low, value, high) => Math.max(low, Math.min(high, value));

/** @param {Grid} grid @param {number} value */
const lookOf = (grid, value) => grid.looks.find((look) => look.value === value);

/** @param {Grid} grid @param {number} value */
function fillOf(grid, value) {
  const look = lookOf(grid, value);
  if (look || grid.kind !== "heat") return `fill ${look?.tone ?? "plain"}`;
  const shade = Math.floor((SHADES * (value - grid.low)) / (grid.high - grid.low + 1));
  return `heat${clamp(0, shade, SHADES - 1)}`;
}

/** @param {Grid} grid @param {number} value */
const textOf = (grid, value) => lookOf(grid, value)?.symbol ?? String(value);

/** @param {number} x @param {number} y @param {string} kind @param {number} size @param {string | number} text */
function textAt(x, y, kind, size, text) {
  return svg("text", { x, y, class: kind, "font-size": Math.max(SMALLEST_TEXT, size) }, text);
}

/** @param {number} x @param {number} y @param {number} radius @param {string} kind @param {string} name */
function badge(x, y, radius, kind, name) {
  const width = Math.max(2 * radius, 7 * name.length + 3);
  const outline = { x: x - width / 2, y: y - radius, width, height: 2 * radius, rx: radius };
  return svg("g", { class: kind }, svg("rect", outline), textAt(x, y, "", radius * 1.05, name));
}

/** @param {Grid} grid @param {Overlay} overlay @param {Geometry} at @returns {Element[]} */
function drawEdges(grid, { marks, stroke, tone }, { x, y, size }) {
  // Two routes may share an edge, so each keeps a little to its own side of it.
  const aside = tone.startsWith("hue") ? 1.6 : 0;
  const lines = marks.map(([row, column, , toRow, toColumn]) => {
    const shift = aside * Math.sign(toColumn - column);
    return `M${x(column)} ${y(row) + shift}L${x(toColumn)} ${y(toRow) + shift}`;
  });
  const labels = marks
    .filter(([, , label]) => label !== "")
    .map(([row, column, label, toRow, toColumn]) => {
      const middle = [(x(column) + x(toColumn)) / 2, (y(row) + y(toRow)) / 2];
      return badge(middle[0], middle[1], clamp(7, size / 6, 11), "gate", label);
    });
  return grid.walled
    ? labels
    : [svg("path", { d: lines.join(""), class: `edge ${stroke}` }), ...labels];
}

/** @param {Grid} grid @param {Overlay} overlay @param {Mark} mark @param {Geometry} at @returns {Element[]} */
function drawCellMark(grid, { kind, tone, stroke }, [row, column, label], { x, y, size }) {
  if (kind === "markers")
    return [badge(x(column), y(row), clamp(7, size / 2 - 2, 14), "token", label)];
  if (grid.kind === "points" && stroke === "thin")
    return [textAt(x(column), y(row), "sign", 15, label)];
  const half = Math.max(size / 2 - 3, 6);
  const ring = { x: x(column) - half, y: y(row) - half, width: 2 * half, height: 2 * half, rx: 5 };
  const corner = [x(column) - half + 7, y(row) - half + 8];
  const dark = /heat[6-8]/.test(fillOf(grid, grid.values[row * grid.columns + column]));
  return [
    ...(tone === "plain" ? [] : [svg("rect", { ...ring, class: `ring ${stroke}` })]),
    ...(size < 34 || grid.kind === "points"
      ? []
      : [textAt(corner[0], corner[1], dark ? "corner on-dark" : "corner", 0, label)]),
  ];
}

/** Markers go on top. @param {Grid} grid @param {Part} part @param {Geometry} at */
function drawOverlays(grid, part, at) {
  /** @param {number} row @param {number} column */
  const inSight = (row, column) =>
    grid.kind === "points" ||
    (row >= part.top &&
      row < part.top + part.rows &&
      column >= part.left &&
      column < part.left + part.columns);
  /** @param {Overlay} overlay */
  const height = ({ kind, marks }) => (kind === "markers" ? 2 : marks[0]?.[2] ? 1 : 0);
  return grid.overlays
    .toSorted((a, b) => height(a) - height(b))
    .map((overlay) => {
      const marks = overlay.marks.filter(
        (mark) => inSight(mark[0], mark[1]) && inSight(mark[3] ?? mark[0], mark[4] ?? mark[1]),
      );
      const shapes =
        overlay.kind === "edges"
          ? drawEdges(grid, { ...overlay, marks }, at)
          : marks.flatMap((mark) => drawCellMark(grid, overlay, mark, at));
      return svg("g", { style: toned(overlay.tone), class: overlay.tone }, ...shapes);
    });
}

/** @param {Grid} grid @param {Part} part @param {Geometry} at */
function drawWalls(grid, { top, left, rows, columns }, { x, y, size }) {
  const edges = grid.overlays.filter(({ kind }) => kind === "edges").flatMap(({ marks }) => marks);
  const open = new Set(edges.map(([a, b, , c, d]) => `${a + c},${b + d}`));
  let path = `M${x(left - 0.5)} ${y(top - 0.5)}h${columns * size}v${rows * size}h${-columns * size}z`;
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      const corner = `M${x(column - 0.5)} ${y(row - 0.5)}`;
      if (row > top && !open.has(`${2 * row - 1},${2 * column}`)) path += `${corner}h${size}`;
      if (column > left && !open.has(`${2 * row},${2 * column - 1}`)) path += `${corner}v${size}`;
    }
  }
  return svg("path", {
    d: path,
    class: "wall",
    "stroke-width": grid.rows === 1 ? 1.5 : clamp(2, size / 16, 4),
  });
}

/** @param {Grid} grid @param {Part} part @param {number} size */
function drawCells(grid, part, size) {
  const { top, left, rows, columns } = part;
  const numbered = rows < grid.rows || columns < grid.columns;
  const edge = numbered ? MARGIN : 3;
  /** @type {Geometry} */
  const at = {
    x: (column) => edge + (column - left + 0.5) * size,
    y: (row) => edge + (row - top + 0.5) * size,
    size,
  };
  const cells = svg("g", { class: grid.kind });
  const markers = grid.overlays
    .filter(({ kind }) => kind === "markers")
    .flatMap(({ marks }) => marks);
  const covered = new Set(markers.map(([row, column]) => row * grid.columns + column));
  const picture = svg(
    "svg",
    { width: edge + columns * size + 3, height: edge + rows * size + 3 },
    cells,
  );
  for (let row = top; row < top + rows; row++) {
    if (numbered) picture.append(textAt(MARGIN / 2 - 2, at.y(row), "quiet", 0, row + 1));
    for (let column = left; column < left + columns; column++) {
      if (numbered && row === top)
        picture.append(textAt(at.x(column), MARGIN / 2, "quiet", 0, column + 1));
      const value = grid.values[row * grid.columns + column];
      const fill = fillOf(grid, value);
      const text = covered.has(row * grid.columns + column) ? "" : textOf(grid, value);
      const fontSize = Math.min(
        size * (grid.kind === "heat" ? 0.34 : 0.6),
        ((grid.kind === "heat" ? 1.4 : 1.05) * size) / text.length,
      );
      cells.append(
        svg("rect", {
          x: at.x(column - 0.5),
          y: at.y(row - 0.5),
          width: size,
          height: size,
          class: fill,
          style: toned(fill.split(" ")[1] ?? "plain"),
        }),
        textAt(
          at.x(column),
          at.y(row),
          /heat[6-8]/.test(fill) ? "number on-dark" : "number",
          fontSize,
          text,
        ),
      );
    }
  }
  if (grid.walled) cells.append(drawWalls(grid, part, at));
  cells.append(...drawOverlays(grid, part, at));
  return picture;
}

/** The whole grid, a dot for each cell.
 * @param {Grid} grid @param {number} size @param {Part} [window] */
function drawDots(grid, size, window) {
  const edge = window ? 2 : 9;
  /** @type {Geometry} */
  const at = {
    x: (column) => edge + (column + 0.5) * size,
    y: (row) => edge + (row + 0.5) * size,
    size,
  };
  /** @type {Map<string, string>} */
  const paths = new Map();
  grid.values.forEach((value, cell) => {
    const fill = fillOf(grid, value);
    const corner = `M${cell % grid.columns} ${Math.floor(cell / grid.columns)}`;
    paths.set(fill, `${paths.get(fill) ?? ""}${corner}h1v1h-1z`);
  });
  const dots = svg("g", { transform: `translate(${edge} ${edge}) scale(${size})`, class: "dots" });
  for (const [fill, d] of [...paths].sort(
    ([a], [b]) => Number(a.endsWith("accent")) - Number(b.endsWith("accent")),
  )) {
    dots.append(svg("path", { d, class: fill, style: toned(fill.split(" ")[1] ?? "plain") }));
  }
  const layers = svg("g", { class: grid.kind }, dots);
  for (const { kind, marks, tone } of grid.overlays) {
    if (tone === "plain" || (kind === "markers" && !window)) continue;
    const d = marks.map(([a, b, , c = a, e = b]) => `M${at.x(b)} ${at.y(a)}L${at.x(e)} ${at.y(c)}`);
    const width = marks.length > 200 ? size / 4 : Math.max(size * 0.7, 4);
    layers.append(
      svg("path", { d: d.join(""), class: "links", "stroke-width": width, style: toned(tone) }),
    );
  }
  if (window) {
    const frame = {
      x: at.x(window.left - 0.5),
      y: at.y(window.top - 0.5),
      width: window.columns * size,
      height: window.rows * size,
    };
    layers.append(
      svg("rect", { ...frame, class: "window halo" }),
      svg("rect", { ...frame, class: "window" }),
    );
  } else {
    const overlays = grid.overlays.filter(({ kind }) => kind === "markers");
    layers.append(...drawOverlays({ ...grid, overlays }, wholeOf(grid), { ...at, size: 22 }));
  }
  return svg(
    "svg",
    { width: grid.columns * size + 2 * edge, height: grid.rows * size + 2 * edge },
    layers,
  );
}

/** Rows without a name keep room for markers, however many the others are.
 * @param {Grid} grid @param {number} width @param {number} height */
function drawPoints(grid, width, height) {
  const ROOMY = 27;
  const names = Array.from({ length: grid.rows }, (_, row) => grid.rowNames[row] ?? " ");
  const roomy = names.filter((name) => name === "").length;
  const pitch = Math.min(48, (height - roomy * ROOMY) / Math.max(1, grid.rows - roomy));
  const outside = grid.overlays.some(({ marks }) =>
    marks.some((mark) => mark[1] < 0 || mark[4] >= grid.columns),
  );
  const spare = outside ? 1.2 : 0.5;
  const size = Math.min(LARGEST_CELL, (width - MARGIN) / (grid.columns - 1 + 2 * spare));
  const tops = [0];
  for (const name of names) tops.push(tops[tops.length - 1] + (name === "" ? ROOMY : pitch));
  /** @type {Geometry} */
  const at = {
    x: (column) => MARGIN + (column + spare) * size,
    y: (row) => (tops[row] + tops[row + 1]) / 2,
    size: Math.min(size, ROOMY + 2),
  };
  const right = at.x(grid.columns - 1 + spare);
  const picture = svg("svg", { width: right, height: tops[grid.rows] });
  const every = Math.ceil((SMALLEST_TEXT + 1) / pitch);
  names.forEach((name, row) => {
    if (name === "" || row % every !== 0) return;
    picture.append(
      svg("path", { d: `M${MARGIN} ${at.y(row)}H${right}`, class: "guide" }),
      textAt(MARGIN / 2, at.y(row), "quiet", 0, name),
    );
  });
  picture.append(...drawOverlays(grid, wholeOf(grid), at));
  return picture;
}

/** @param {Grid} grid @returns {Part} */
const wholeOf = ({ rows, columns }) => ({ top: 0, left: 0, rows, columns });

/** @param {Grid} grid @param {number} width @param {number} height @returns {Element[]} */
function drawGrid(grid, width, height) {
  /** @param {number} across @param {number} margin */
  const fitting = (across, margin) =>
    Math.max(0, Math.min((across - margin) / grid.columns, (height - margin) / grid.rows));
  if (grid.kind === "points") return [drawPoints(grid, width, height)];
  if (grid.kind === "map") return [drawDots(grid, fitting(width, 18))];
  const longest = grid.values.reduce(
    (most, value) => Math.max(most, textOf(grid, value).length),
    1,
  );
  const needed = Math.max(7 * longest + 6, grid.kind === "heat" ? 34 : 13);
  if (fitting(width, 6) >= needed)
    return [drawCells(grid, wholeOf(grid), Math.min(LARGEST_CELL, fitting(width, 6)))];

  const overview =
    width < 280 || grid.rows === 1 ? 0 : Math.min(height, width * (width < 500 ? 0.3 : 0.48));
  const size = Math.max(needed, grid.kind === "heat" ? 42 : 22);
  const rows = clamp(1, Math.floor((height - MARGIN - 3) / size), grid.rows);
  const columns = clamp(1, Math.floor((width - overview - MARGIN - 12) / size), grid.columns);
  const top = clamp(0, grid.focus[0] - Math.floor((rows - 1) / 2), grid.rows - rows);
  const left = clamp(0, grid.focus[1] - Math.floor((columns - 1) / 2), grid.columns - columns);
  const part = { top, left, rows, columns };
  const closeUp = drawCells(grid, part, size);
  return overview > 0 ? [drawDots(grid, fitting(overview, 4), part), closeUp] : [closeUp];
}
