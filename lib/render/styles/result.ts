import { DAY_STYLES } from "./day.js";

export const RESULT_STYLES = `${DAY_STYLES}
.result, .result > header, .days, .message, .answer .card { display: grid; grid-template-columns: 100%; gap: 14px; }
.answer { max-width: 740px; margin-inline: auto; }
.message { gap: 8px; max-width: 76ch; }
.message table { display: block; overflow: auto; border-collapse: collapse; font-size: 14px; }
.message :is(th, td) { min-width: 6em; padding: 6px 14px 6px 0; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
.message:empty { display: none; }
.summary { display: flex; flex-wrap: wrap; gap: 2px 22px; list-style: none; color: var(--accent); font-weight: 600; font-size: 15px; }
.summary .beside { color: var(--muted); font-weight: 400; }
.origin { color: var(--muted); font-size: 13px; }
.origin::before {
  content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 7px; border-radius: 50%; background: var(--accent);
}
.offline::before { background: light-dark(#c98a2b, #f0bf7e); }
.itinerary { display: grid; grid-template-columns: 100%; gap: 14px; margin-top: 6px; }
.check { --tone: var(--caution); display: grid; gap: 8px; }
.check.fails { --tone: var(--danger); }
.check.works { --tone: light-dark(#1b6b3a, #8fd6a5); }
.check h3 { display: flex; align-items: center; gap: 10px; color: var(--tone); }
.check h3 .icon { width: 26px; height: 26px; }
.issue {
  --tone: var(--danger); display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; padding: 8px 10px 8px 12px;
  border-left: 3px solid var(--tone); border-radius: calc(var(--radius) / 2);
  background: color-mix(in srgb, var(--tone) 7%, var(--surface)); font-size: 14px;
}
.issue:is(.detour, .unknown_place) { --tone: var(--caution); }
.issue p { flex: 1 1 200px; }
.issue button { min-height: 34px; padding-block: 2px; font-weight: 600; }
.news { display: grid; gap: 8px; }
.extras { columns: 2 340px; gap: 14px; font-size: 14.5px; }
.extras .card { margin-bottom: 14px; break-inside: avoid; }
.extras h3 { margin-bottom: 10px; }
.cost dl div { display: flex; justify-content: space-between; gap: 16px; padding-block: 4px; font-variant-numeric: tabular-nums; }
.cost dl div:last-child { margin-top: 6px; padding-top: 10px; border-top: 1px solid var(--line); font-size: 18px; font-weight: 600; }
.budget { margin-block: 2px 10px; }
:is(.beside, .budget span)::first-letter { text-transform: uppercase; }
.budget.over { --accent: var(--danger); color: var(--danger); }
progress { appearance: none; width: 100%; height: 6px; overflow: hidden; border: 0; border-radius: 3px; background: var(--line); }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: var(--accent); }
progress::-moz-progress-bar { background: var(--accent); }
.links { list-style: none; }
.links li + li { border-top: 1px solid var(--line); }
.links a { display: flex; align-items: center; gap: 10px; padding-block: 10px; text-decoration: none; }
.links span { flex: 1; }
.links a:hover span { text-decoration: underline; }
.sources { display: grid; gap: 6px; list-style: none; font-size: 14px; }
.cite { font-size: 12px; }
.enquiry { text-align: center; }
`;
