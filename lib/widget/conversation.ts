import { html } from "hono/html";
import type { Result } from "../core/result.js";
import type { Reply } from "./client.js";
import { elementOf } from "./dom.js";
import { addMap } from "./lazy-map.js";
import { recall, remember } from "./memory.js";

/** What is on show: the plan, if there is one, and then the latest answer, if it came after. */
export class Conversation {
  #shown: { reply: Reply; view: HTMLElement; freeMap?: () => void }[] = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly container: HTMLElement,
    private readonly memoryKey: string,
  ) {
    for (const reply of recall(memoryKey)) this.add(reply);
  }

  get plan(): Result | undefined {
    return this.#shown.find(({ reply }) => reply.result.itinerary)?.reply.result;
  }

  /** An answer joins the plan that it is about; a plan replaces everything. */
  add(reply: Reply): HTMLElement {
    const { itinerary } = reply.result;
    this.#keepFirst(this.plan && !itinerary ? 1 : 0);
    const view = elementOf(reply.html);
    if (!itinerary && reply.question) view.prepend(elementOf(html`<p class="asked">${reply.question}</p>`));
    this.container.append(view);
    this.#shown.push({ reply, view, freeMap: itinerary ? addMap(view, itinerary.days, this.host) : undefined });
    const replies = this.#shown.map((shown) => shown.reply);
    remember(this.memoryKey, replies);
    return view;
  }

  clear(): void {
    this.#keepFirst(0);
    remember(this.memoryKey, []);
  }

  #keepFirst(count: number): void {
    for (const { view, freeMap } of this.#shown.splice(count)) {
      freeMap?.();
      view.remove();
    }
  }
}
