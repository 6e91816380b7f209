/** Words in both languages. */
type Words = { en: string; ko: string };

type Attributes = Record<string, string | number>;
type Child = Node | string | number;

/** What the player hands to a problem's draw.js. */
interface View<Scene, State> {
  scene: Scene;
  states: State[];
  index: number;
  /** states[index] */
  state: State;
  label(key: string): string;
  svg(tag: string, attributes: Attributes, ...children: Child[]): Element;
  html(tag: string, attributes: Attributes, ...children: Child[]): Element;
}

interface Run {
  title: Words | null;
  scene: unknown;
  steps: { caption: Words; line: number; state: unknown }[];
  output: Words;
  truncated: boolean;
}

/** The JSON in the page. */
interface PageData {
  title: Words;
  input: string;
  pseudocode: Words[];
  labels: Record<string, Words>;
  /** The right run, and the mistaken one if there is one. */
  runs: Run[];
  hint: Words | null;
  /** The first step, from 0, at which two runs differ. */
  parting: number | null;
}

/** Set by the problem's draw.js, which alone knows its scene and states. */
declare var drawStep: (view: View<any, any>) => Element[];
