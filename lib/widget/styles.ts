import { BASE_STYLES } from "../render/styles/base.js";
import { FORM_STYLES } from "../render/styles/forms.js";
import { PRINT_STYLES } from "../render/styles/print.js";
import { RESULT_STYLES } from "../render/styles/result.js";

export const WIDGET_STYLES = `${BASE_STYLES}${FORM_STYLES}${RESULT_STYLES}
:host { all: initial; display: block; color-scheme: inherit; isolation: isolate; }
:host([hidden]) { display: none; }
iframe { position: fixed; width: 0; height: 0; border: 0; }
.planner { --top: calc(var(--trip-sticky-top, 0px) + 16px); }
.result, .stop { scroll-margin-block: var(--top) 16px; }
.result + .result { margin-top: 24px; }
.plan .follow-up { position: sticky; z-index: 2; bottom: 12px; width: 100%; max-width: 740px; margin-inline: auto; }
.plan :is(a, button) { scroll-margin-bottom: 110px; }
.ask:not(:last-child), .plan:not(:last-child) .follow-up, .result + .answer :is(.actions, .enquiry) { display: none; }
.answer .actions { justify-content: center; }
.asked { justify-self: end; max-width: 85%; padding: 8px 16px; border-radius: var(--radius); background: var(--tint); white-space: pre-line; }
.status { flex-basis: 100%; }
.progress { display: flex; align-items: center; gap: 12px; color: var(--muted); font-size: 14.5px; }
.progress p { flex: 1; text-align: start; }
.progress::before {
  content: ""; flex: none; width: 18px; height: 18px; border: 2px solid var(--line); border-top-color: var(--accent);
  border-radius: 50%; animation: spin .9s linear infinite;
}
@keyframes spin { to { rotate: 1turn; } }
@media (prefers-reduced-motion) { .progress::before { animation: none; } }
.planner:has(.progress) :is(button.primary, .examples) { opacity: .5; pointer-events: none; }
.map { display: flex; flex-direction: column; height: 340px; padding: 0; overflow: hidden; isolation: isolate; }
.map-days { display: flex; flex: none; gap: 2px; padding: 8px; overflow-x: auto; border-bottom: 1px solid var(--line); scrollbar-width: thin; }
.map-days button { position: relative; flex: none; min-height: 34px; padding: 4px 13px; border-color: transparent; color: var(--muted); }
.map-days [aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }
.map-canvas { flex: 1; outline-offset: -2px; }
@container (min-width: 820px) {
  .itinerary:has(.map) { grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); }
  .plan .follow-up { width: calc((100% - 14px) * 5 / 11); margin-right: 0; }
  .map { position: sticky; top: var(--top); order: 1; height: clamp(320px, 100vh - var(--top) - 100px, 600px); }
}
${PRINT_STYLES}`;
