import { DAY_COLOURS } from "../route.js";

export const RESULT_STYLES = `
${DAY_COLOURS.map((colour, index) => `.colour-${index} { --day: ${colour}; }`).join("\n")}
.result, .result > header, .days, .message, .answer .card { display: grid; grid-template-columns: 100%; gap: 14px; }
.answer { max-width: 740px; margin-inline: auto; }
.message { gap: 8px; max-width: 76ch; }
.summary { display: flex; flex-wrap: wrap; gap: 2px 22px; list-style: none; color: var(--accent); font-weight: 600; font-size: 15px; }
.origin { color: var(--muted); font-size: 13px; }
.origin::before {
  content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 7px; border-radius: 50%; background: var(--accent);
}
.offline::before { background: light-dark(#c98a2b, #f0bf7e); }
.itinerary { display: grid; grid-template-columns: 100%; gap: 14px; margin-top: 6px; }
.day { --ink: light-dark(var(--day), color-mix(in srgb, var(--day) 45%, #fff)); }
.day header { display: flex; align-items: start; justify-content: space-between; gap: 12px; margin-bottom: 14px; }
.day h3 { min-width: 0; font-size: 23px; }
.day-number { margin-right: 6px; color: var(--ink); }
.day h3 time { display: block; color: var(--muted); font-size: 15px; font-style: italic; }
.day h3 time::first-letter, .facts span::first-letter, .note::first-letter { text-transform: uppercase; }
.directions { display: flex; flex: none; align-items: center; gap: 3px; padding-block: 4px; color: var(--ink); font-size: 14px; text-decoration: none; }
.day-note { margin-bottom: 12px; padding-left: 12px; border-left: 2px solid var(--ink); color: var(--muted); font-size: 14.5px; }
.timeline { --times: 44px; --gap: clamp(8px, 1.4cqi, 14px); list-style: none; }
.timeline li { position: relative; display: grid; grid-template-columns: var(--times) 26px minmax(0, 1fr); column-gap: var(--gap); }
.timeline li::before {
  content: ""; position: absolute; inset: 0 auto 0 calc(var(--times) + var(--gap) + 12px); border-left: 2px solid var(--line);
}
.timeline li:first-child::before { top: 12px; }
.timeline .base:last-child::before { bottom: 12px; }
.timeline .stop:last-child::before { height: 24px; }
.timeline .stop:last-child:has(.leg)::before { height: 54px; }
.timeline .free::before { border-left-style: dotted; }
.timeline li + li { padding-top: 11px; }
.leg { grid-column: 3; padding-bottom: 11px; color: var(--muted); font-size: 12.5px; }
.when { grid-column: 1; padding-top: 2px; font-size: 14.5px; font-weight: 600; font-variant-numeric: tabular-nums; text-align: right; }
.when time + time { display: block; color: var(--muted); font-size: 12.5px; font-weight: 400; }
.mark {
  position: relative; grid-column: 2; display: grid; place-items: center; width: 26px; height: 26px;
  border: 1.5px solid var(--ink); border-radius: 50%; background: var(--surface); color: var(--ink);
  font-size: 13px; font-weight: 700; line-height: 1;
}
.mark .icon { width: 14px; height: 14px; }
.visit .mark { border-color: var(--day); background: var(--day); color: #fff; print-color-adjust: exact; }
.base .mark { border-color: var(--line); color: var(--muted); }
.what { grid-column: 3; }
.base .what, .free .what { padding-top: 2px; color: var(--muted); font-size: 14px; }
.free .what { justify-self: start; margin-top: 4px; padding: 4px 12px; border: 1px dashed var(--line); border-radius: 8px; }
h4 { font-size: 16.5px; font-weight: 600; }
h4 a { color: inherit; text-decoration: none; }
h4 a:hover, .directions:hover { text-decoration: underline; }
.note { color: var(--muted); font-size: 14.5px; }
.facts { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 5px; font-size: 12.5px; }
.facts span { padding: 1px 8px; border-radius: 6px; background: color-mix(in srgb, var(--text) 5%, var(--surface)); }
.facts .book { background: var(--tint); color: var(--accent); font-weight: 600; }
.facts .caution { background: color-mix(in srgb, var(--caution) 9%, var(--surface)); color: var(--caution); }
.extras { columns: 2 340px; gap: 14px; font-size: 14.5px; }
.extras .card { margin-bottom: 14px; break-inside: avoid; }
.extras h3 { margin-bottom: 10px; }
.cost dl div { display: flex; justify-content: space-between; gap: 16px; padding-block: 4px; font-variant-numeric: tabular-nums; }
.cost dl div:last-child { margin-top: 6px; padding-top: 10px; border-top: 1px solid var(--line); font-size: 18px; font-weight: 600; }
.sources { display: grid; gap: 6px; list-style: none; font-size: 14px; }
.cite { font-size: 12px; }
.enquiry { text-align: center; }
`;
