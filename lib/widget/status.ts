import { html } from "hono/html";
import type { FormWords } from "../render/words/form.js";
import { elementOf, find } from "./dom.js";

/** Where a form's progress and errors are seen: just under it, or in it when it floats. */
function showBy(form: HTMLElement, status: HTMLElement): void {
  const anchor = form.closest(".actions") ?? form.querySelector(".card");
  if (anchor) anchor.after(status);
  else form.prepend(status);
  status.scrollIntoView({ block: "nearest" });
}

export function clearStatus(root: ParentNode): void {
  for (const status of root.querySelectorAll(".status")) status.remove();
}

/** Returns the line that holds the latest message. */
export function showProgress(form: HTMLElement, words: FormWords): HTMLElement {
  const status = elementOf(html`<div class="status progress"><p role="status">${words.working}</p>
<button type="button" data-action="cancel">${words.cancel}</button></div>`);
  showBy(form, status);
  return find(status, "p");
}

export function showError(form: HTMLElement, message: string): void {
  showBy(form, elementOf(html`<p class="status notice error" role="alert">${message}</p>`));
}
