import { html } from "hono/html";
import { slug } from "../core/text.js";
import { askForm } from "../render/view/ask-form.js";
import { ask, download, type Fields, Refusal, type Reply } from "./client.js";
import { Conversation } from "./conversation.js";
import { copyText } from "./copy.js";
import { elementOf, find } from "./dom.js";
import { printPlan } from "./print.js";
import { settingsOf } from "./settings.js";
import { adoptStyles } from "./sheet.js";
import { showError, showProgress } from "./status.js";
import { WIDGET_STYLES } from "./styles.js";

function filledFields({ target, submitter }: SubmitEvent): Fields {
  const entries = [...new FormData(target as HTMLFormElement, submitter)];
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value));
}

export class TripPlanner extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #conversation?: Conversation;
  #request?: AbortController;

  connectedCallback(): void {
    if (this.#conversation) return;
    const { language, words, endpoint } = settingsOf(this);
    const planner = elementOf(html`<div class="planner" lang="${language}">${askForm(words)}</div>`);
    // The children are the fallback for a browser that runs no script.
    this.replaceChildren();
    adoptStyles(this.#root, WIDGET_STYLES);
    this.#root.append(planner);
    this.#conversation = new Conversation(this, planner, `tripwright ${endpoint} ${location.pathname} ${this.id}`);
    planner.addEventListener("submit", (event) => this.#submit(event));
    planner.addEventListener("click", (event) => this.#click(event));
    this.#question.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#question.form?.requestSubmit();
    });
  }

  disconnectedCallback(): void {
    this.#request?.abort();
  }

  get #question(): HTMLTextAreaElement {
    return find(this.#root, "textarea");
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const filled = filledFields(event);
    // A preset would override what a follow-up asks for.
    const fields = filled.thread ? filled : { ...settingsOf(this).presets, ...filled };
    if (!fields.question && !fields.destination && !fields.format) find(form, "[name=question]").focus();
    // A second press would pay for the same plan twice.
    else if (!this.#request) this.#send(form, fields);
  }

  async #send(form: HTMLFormElement, fields: Fields): Promise<void> {
    const { words } = settingsOf(this);
    this.#request = new AbortController();
    const { signal } = this.#request;
    const progress = showProgress(form, words);
    try {
      await this.#exchange(fields, signal, progress.update);
      if (fields.thread) form.reset();
    } catch (error) {
      if (signal.aborted) return;
      showError(
        form.isConnected ? form : find(this.#root, ".actions"),
        error instanceof Refusal ? error.message : words.failed,
      );
      this.#emit("trip-error", error instanceof Refusal ? error.problem : null);
    } finally {
      progress.end();
      this.#request = undefined;
    }
  }

  async #exchange({ format, ...fields }: Fields, signal: AbortSignal, onProgress: (message: string) => void) {
    const { endpoint } = settingsOf(this);
    // Dates can move stops, so a plan is dated on screen before it goes into a calendar.
    if (!format || fields.startDate) this.#receive(await ask(endpoint, fields, signal, onProgress));
    const plan = this.#conversation?.plan;
    if (format && plan) await download(endpoint, { thread: plan.thread, format }, signal, slug(plan.title ?? "trip"));
  }

  #receive(reply: Reply): void {
    const view = this.#conversation?.add(reply);
    view?.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
    view?.scrollIntoView({ block: reply.result.itinerary ? "start" : "nearest" });
    this.#emit("trip-result", reply.result);
  }

  #click({ target }: Event): void {
    const button = (target as Element).closest<HTMLElement>("[data-action]");
    const plan = this.#conversation?.plan;
    switch (button?.dataset.action) {
      case "example":
        this.#question.value = button.textContent ?? "";
        this.#question.form?.requestSubmit();
        break;
      case "cancel":
        button.closest("form")?.querySelector<HTMLElement>("[name=question]")?.focus();
        this.#request?.abort();
        break;
      case "copy":
        copyText(plan?.reply ?? "", button, settingsOf(this).words);
        break;
      case "print":
        printPlan(find(this.#root, ".plan"), plan?.title ?? "", this.#root);
        break;
      case "restart":
        this.#request?.abort();
        this.#conversation?.clear();
        this.#question.form?.reset();
        this.#question.focus();
    }
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
