// `currentScript` is set only while a classic script first runs, and never for a module.
const script = document.currentScript ?? document.querySelector('script[src*="widget.js"]');
const scriptUrl = script instanceof HTMLScriptElement ? script.src : location.href;

export function besideScript(path: string): string {
  return new URL(path, scriptUrl).href;
}

interface Policy {
  createHTML(markup: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

const asIs: Policy = { createHTML: (markup) => markup };
let policy: Policy | undefined;

/** The element that some of our own, already escaped, markup describes. */
export function elementOf(markup: unknown): HTMLElement {
  policy ??= typeof trustedTypes === "undefined" ? asIs : trustedTypes.createPolicy("tripwright", asIs);
  const template = document.createElement("template");
  template.innerHTML = policy.createHTML(String(markup));
  return document.adoptNode(find(template.content, "*"));
}

export function find<Found extends HTMLElement>(parent: ParentNode, selector: string): Found {
  const found = parent.querySelector<Found>(selector);
  if (!found) throw new Error(`The view has no ${selector}`);
  return found;
}
