// The forms that carry a thread. With no action they post to the page's own URL; the widget takes over their submits.

import { html } from "hono/html";
import type { Locale } from "../locale.js";
import { type IconName, icon } from "./icons.js";

const threadInput = (thread: string) => html`<input type="hidden" name="thread" value="${thread}">`;

export function followUpForm(thread: string, about: "plan" | "answer", { words }: Locale, typed = "") {
  const label = about === "plan" ? words.followUpPlan : words.followUpAnswer;
  return html`<form class="follow-up" method="post">${threadInput(thread)}
<label><span>${label}</span><input name="question" required maxlength="8000" autocomplete="off" value="${typed}"
 placeholder="${about === "plan" && words.followUpHint}"></label>
<button class="primary">${words.send}</button></form>`;
}

export function calendarForm(thread: string, { words }: Locale, typed = "") {
  return html`<form class="dating" method="post">${threadInput(thread)}
<label>${words.firstDay}<input type="date" name="startDate" required value="${typed}"></label>
<button class="primary" name="format" value="ics">${words.addToCalendar}</button></form>`;
}

/** A button that only the widget can work, and so only the widget shows. */
export function widgetButton(action: "copy" | "print" | "restart", picture: IconName, label: string) {
  return html`<button type="button" data-action="${action}">${icon(picture)}<span>${label}</span></button>`;
}

export function actions(thread: string, dated: boolean, locale: Locale) {
  const { words } = locale;
  const calendar = [icon("calendar"), words.calendar];
  return html`<div class="actions">
${!dated && html`<details><summary>${calendar}</summary>${calendarForm(thread, locale)}</details>`}
<form method="post">${threadInput(thread)}
${dated && html`<button name="format" value="ics">${calendar}</button>`}
<button name="format" value="kml">${icon("map")}${words.mapFile}</button></form>
${widgetButton("copy", "copy", words.copy)}${widgetButton("print", "print", words.print)}
${widgetButton("restart", "plus", words.newTrip)}</div>`;
}
