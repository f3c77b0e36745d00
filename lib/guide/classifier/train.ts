import type { Model } from "./classify.js";
import { type Masks, termsOf, vectorOf } from "./terms.js";

export interface Example {
  label: string;
  text: string;
}

interface Row {
  label: string;
  columns: Int32Array;
  values: Float64Array;
}

/** What a miss costs against the size of the weights. A label's own few examples cost more than all the others. */
const COST = { own: 4, other: 1 };
const PASSES = 8;
/** Smaller weights change few verdicts, and are most of the file. */
const LEAST_WEIGHT = 0.08;
/** A prime, so that stepping by it visits every example once, and never a label's examples in a row. */
const STRIDE = 7919;

/** One linear support vector machine for each label, against all the rest. The same examples give the same model. */
export function train(examples: Example[], masks: Masks): Model {
  const texts = examples.map(({ text }) => termsOf(text, (name) => masks.get(name)));
  const rarities = raritiesOf(texts);
  const columns = new Map([...rarities.keys()].map((term, column) => [term, column]));
  const rows = examples.map((_, step): Row => {
    const at = (step * STRIDE) % examples.length;
    const vector = vectorOf(texts[at] ?? [], (term) => rarities.get(term) ?? 0);
    return {
      label: examples[at]?.label ?? "",
      columns: Int32Array.from(vector.keys(), (term) => columns.get(term) ?? 0),
      values: Float64Array.from(vector.values()),
    };
  });

  const labels = [...new Set(examples.map(({ label }) => label))];
  const entries = [...rarities.values()].map((rarity) => [rounded(rarity)]);
  labels.forEach((label, position) => {
    separate(label, rows, columns.size).forEach((weight, column) => {
      if (Math.abs(weight) >= LEAST_WEIGHT) entries[column]?.push(position, rounded(weight));
    });
  });
  const terms = Object.fromEntries([...columns].map(([term, column]) => [term, entries[column]?.join(" ") ?? ""]));
  return { labels, masks: [...masks], terms };
}

const rounded = (value: number) => Math.round(value * 100) / 100;

/** Inverse document frequency, raised so that the story around a question counts for little. */
function raritiesOf(texts: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const terms of texts) for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return new Map([...counts].map(([term, count]) => [term, (1 + Math.log((1 + texts.length) / (1 + count))) ** 1.5]));
}

/**
 * Dual coordinate descent on the squared hinge loss. Every score starts at -1, "not this label", so a text with no
 * known term fits none.
 */
function separate(label: string, rows: Row[], width: number): Float64Array {
  const weights = new Float64Array(width);
  const duals = new Float64Array(rows.length);
  for (let pass = 0; pass < PASSES; pass++) {
    rows.forEach((row, at) => {
      const [sign, slack] = row.label === label ? [1, 0.5 / COST.own] : [-1, 0.5 / COST.other];
      const dual = duals[at] ?? 0;
      const gradient = sign * (dot(row, weights) - 1) - 1 + slack * dual;
      const change = Math.max(0, dual - gradient / (1 + slack)) - dual;
      duals[at] = dual + change;
      if (change) add(row, sign * change, weights);
    });
  }
  return weights;
}

function dot({ columns, values }: Row, weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < columns.length; at++) sum += (weights[columns[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

function add({ columns, values }: Row, times: number, weights: Float64Array): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at] ?? 0;
    weights[column] = (weights[column] ?? 0) + times * (values[at] ?? 0);
  }
}
