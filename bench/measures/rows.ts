/** The cells of a Markdown table's row. */
export type Row = string[];

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timed<Value>(work: () => Value | Promise<Value>): Promise<{ ms: number; value: Value }> {
  const started = performance.now();
  const value = await work();
  return { ms: performance.now() - started, value };
}

export const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

interface Target {
  /** Of the peer's figure, at most. */
  share?: number;
  under?: number;
}

/** `unit` follows each figure, so it starts with a space. */
export function targetRow(measure: string, unit: string, { share, under }: Target, ours: number, peer?: number): Row {
  const ratio = peer === undefined ? undefined : ours / peer;
  const checks = [
    ...(share && ratio !== undefined ? [{ text: `ratio ≤ ${share}`, isMet: ratio <= share }] : []),
    ...(under ? [{ text: `< ${figure(under)}${unit}`, isMet: ours < under }] : []),
  ];
  return [
    measure,
    figure(ours) + unit,
    peer === undefined ? "" : figure(peer) + unit,
    ratio?.toFixed(2) ?? "",
    checks.map(({ text }) => text).join(", "),
    checks.map(({ isMet }) => (isMet ? "yes" : "**no**")).join(", "),
  ];
}

/** Takes the times of the small inputs, and then of the large. */
export function featureRow(feature: string, times: number[][], inputs: string): Row {
  return [feature, ...times.map((each) => `${figure(median(each))} (${figure(Math.max(...each))})`), inputs];
}
