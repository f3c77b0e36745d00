import { html } from "hono/html";
import { slug } from "../core/text.js";
import { askForm } from "../render/view/ask-form.js";
import { type FormWords, formWordsOf } from "../render/words/form.js";
import { languageOf } from "../render/words/language.js";
import { ask, download, type Fields, Refusal, type Reply } from "./client.js";
import { besideScript, elementOf, find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { printPlan } from "./print.js";
import { replyView } from "./reply.js";
import { adoptStyles } from "./sheet.js";
import { clearStatus, showError, showProgress } from "./status.js";
import { WIDGET_STYLES } from "./styles.js";

/** The attribute that presets each request field, for a new trip. */
const PRESETS = { destination: "destination", hotel: "hotel", currency: "currency", language: "lang" };

export class TripPlanner extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  /** The plan, if there is one, and then the latest answer, if it came after. */
  #shown: { reply: Reply; view: HTMLElement }[] = [];
  #request?: AbortController;

  connectedCallback(): void {
    if (this.#root.firstChild) return;
    const language = languageOf(this.#language);
    adoptStyles(this.#root, WIDGET_STYLES);
    this.#root.append(elementOf(html`<div class="planner" lang="${language}">${askForm(this.#words)}</div>`));
    this.#root.addEventListener("submit", (event) => this.#submit(event as SubmitEvent));
    this.#root.addEventListener("click", (event) => this.#click(event));
    find(this.#root, "textarea").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#askForm.requestSubmit();
    });
    for (const reply of recall(this.#memoryKey)) this.#show(reply);
  }

  disconnectedCallback(): void {
    this.#request?.abort();
  }

  get #language(): string {
    return this.closest("[lang]")?.getAttribute("lang") ?? "en";
  }

  get #words(): FormWords {
    const words = formWordsOf(this.#language);
    const examples = this.getAttribute("examples")?.split("|") ?? words.examples;
    return {
      ...words,
      heading: this.getAttribute("heading") ?? words.heading,
      placeholder: this.getAttribute("placeholder") ?? words.placeholder,
      examples: examples.map((example) => example.trim()).filter(Boolean),
    };
  }

  get #endpoint(): string {
    return this.getAttribute("endpoint") ?? besideScript("api/plan");
  }

  get #memoryKey(): string {
    return `tripwright ${this.#endpoint} ${location.pathname} ${this.id}`;
  }

  get #askForm(): HTMLFormElement {
    return find(this.#root, ".ask");
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const entries = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value).trim()]);
    const fields: Fields = Object.fromEntries(entries.filter(([, value]) => value));
    for (const [name, attribute] of form === this.#askForm ? Object.entries(PRESETS) : []) {
      const preset = this.getAttribute(attribute);
      if (preset) fields[name] ??= preset;
    }
    if (fields.question || fields.destination || fields.format) this.#send(form, fields);
    else find(form, "[name=question]").focus();
  }

  async #send(form: HTMLFormElement, fields: Fields): Promise<void> {
    // A second press would pay for the same plan twice.
    if (this.#request) return;
    this.#request = new AbortController();
    const { signal } = this.#request;
    clearStatus(this.#root);
    const progress = showProgress(form, this.#words);
    try {
      if (fields.format) await download(this.#endpoint, fields, signal, slug(this.#plan?.result.title ?? "") || "trip");
      else this.#receive(await ask(this.#endpoint, fields, signal, (message) => progress.replaceChildren(message)));
      if (fields.thread) form.reset();
    } catch (error) {
      if (signal.aborted) return;
      showError(form, error instanceof Refusal ? error.message : this.#words.failed);
      this.#emit("trip-error", error instanceof Refusal ? error.problem : null);
    } finally {
      progress.parentElement?.remove();
      this.#request = undefined;
    }
  }

  get #plan(): Reply | undefined {
    return this.#shown.find(({ reply }) => reply.result.itinerary)?.reply;
  }

  #receive(reply: Reply): void {
    const view = this.#show(reply);
    const replies = this.#shown.map((shown) => shown.reply);
    remember(this.#memoryKey, replies);
    find(view, "[tabindex='-1']").focus({ preventScroll: true });
    view.scrollIntoView({ block: reply.result.itinerary ? "start" : "nearest" });
    this.#emit("trip-result", reply.result);
  }

  /** An answer joins the plan that it is about; a plan replaces everything. */
  #show(reply: Reply): HTMLElement {
    this.#keep(this.#plan && !reply.result.itinerary ? 1 : 0);
    const view = replyView(reply, this);
    this.#shown.push({ reply, view });
    this.#askForm.hidden = true;
    find(this.#root, ".planner").append(view);
    return view;
  }

  #keep(count: number): void {
    for (const { view } of this.#shown.splice(count)) {
      view.dispatchEvent(new Event("discard"));
      view.remove();
    }
  }

  #click({ target }: Event): void {
    const button = (target as Element).closest<HTMLElement>("[data-action]");
    const plan = this.#plan?.result;
    switch (button?.dataset.action) {
      case "example":
        find<HTMLTextAreaElement>(this.#root, "textarea").value = button.textContent ?? "";
        this.#askForm.requestSubmit();
        break;
      case "cancel":
        button.closest("form")?.querySelector<HTMLElement>("[name=question]")?.focus();
        this.#request?.abort();
        break;
      case "copy":
        this.#copy(button, plan?.reply ?? "");
        break;
      case "print":
        printPlan(find(this.#root, ".plan"), plan?.title ?? "", this.#root);
        break;
      case "restart":
        this.#restart();
    }
  }

  async #copy(button: HTMLElement, text: string): Promise<void> {
    const label = find(button, "span");
    const original = label.textContent;
    if (original === this.#words.copied) return;
    try {
      await navigator.clipboard.writeText(text);
      label.textContent = this.#words.copied;
      setTimeout(() => label.replaceChildren(original ?? ""), 2000);
    } catch {
      clearStatus(this.#root);
      showError(button, this.#words.notCopied);
    }
  }

  #restart(): void {
    this.#request?.abort();
    this.#keep(0);
    remember(this.#memoryKey, []);
    this.#askForm.reset();
    this.#askForm.hidden = false;
    find(this.#root, "textarea").focus();
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
