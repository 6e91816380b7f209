/** Words in both languages. */
type Words = { en: string; ko: string };

type Maker = (
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string | number)[]
) => Element;

// A scene, as src/scene/scene.hpp has it.

type Mark = [row: number, column: number, label: string, toRow: number, toColumn: number];

interface Overlay {
  kind: "layer" | "markers" | "edges";
  tone: string;
  stroke: "thin" | "bold" | "dashed" | "doubled";
  legend: Words;
  marks: Mark[];
}

interface Grid {
  kind: "heat" | "symbols" | "points" | "map";
  rows: number;
  columns: number;
  values: number[];
  low: number;
  high: number;
  looks: { value: number; symbol: string; tone: string; legend: Words }[];
  walled: boolean;
  title: Words;
  arrow: string;
  rowNames: string[];
  overlays: Overlay[];
  focus: [row: number, column: number];
}

interface List {
  title: Words;
  items: [text: string, tone: string, amount: number | null][];
  more: number;
}

interface Scene {
  grids: Grid[];
  lists: List[];
  counters: { name: Words; value: string; tone: string }[];
  notes: Words[];
}

/** The rows and columns of a grid that are drawn. */
type Part = { top: number; left: number; rows: number; columns: number };

/** Where the middle of a cell is drawn, and how much room it has. */
type Geometry = { x(column: number): number; y(row: number): number; size: number };

// The JSON in the page. src/scene/encoder.cpp writes the frames, whose numbers are places in `parts`.

type Frame = [
  grids: [grid: number, changes: number[], overlays: number[], row: number, column: number][],
  lists: number[],
  counters: number[],
  notes: number[],
];

interface Run {
  title: Words | null;
  steps: [caption: Words, line: number, frame: Frame][];
  output: Words;
  truncated: boolean;
}

interface PageData {
  pseudocode: Words[];
  labels: Record<string, Words>;
  /** The right run, and the mistaken one if there is one. */
  runs: Run[];
  parts: any[];
  hint: Words | null;
  /** From 1; 0 if no mistake is shown. */
  faultyLine: number;
  /** The first step, from 0, at which two runs differ. */
  parting: number | null;
}
