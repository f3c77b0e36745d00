import leven from "leven";
import { Problem } from "../../core/problem.js";
import { clip } from "../../core/text.js";

const SYNONYMS: Record<string, string> = {
  travelers: "travellers",
  traveler: "travellers",
  traveller: "travellers",
  guests: "travellers",
  people: "travellers",
  q: "question",
  query: "question",
  prompt: "question",
  interest: "interests",
  lang: "language",
  destinations: "destination",
  start: "startDate",
  checkin: "startDate",
  end: "endDate",
  checkout: "endDate",
};
/** What forms and their frameworks send along. */
const FORM_EXTRAS =
  /^_|^[xy]$|submit|csrf|xsrf|token|nonce|captcha|turnstile|^utm|^form[_-]?(id|name|build)|^action$|^(send|go|button|commit|utf8)$|honeypot|viewstate/i;

const bare = (name: string) => name.toLowerCase().replace(/\[\d*\]$|[\s_-]/g, "");

/**
 * Gives each value its field's proper name, forgiving case, separators and synonyms. An empty value counts as absent.
 * A near miss is refused, since planning without that field would waste the request; other strangers are only reported.
 */
export function nameFields(
  given: Record<string, unknown>,
  known: string[],
): { fields: Record<string, unknown>; ignored: string[] } {
  const fields: Record<string, unknown> = {};
  const ignored: string[] = [];
  for (const [name, sent] of Object.entries(given)) {
    const values = [sent]
      .flat()
      .filter((each) => each !== null && each !== undefined && !(typeof each === "string" && !each.trim()));
    if (!values.length && name !== "question") continue;
    const key = bare(name.slice(0, 60));
    const field =
      known.find((each) => bare(each) === key) ?? (Object.hasOwn(SYNONYMS, key) ? SYNONYMS[key] : undefined);

    if (field === "interests") fields.interests = [fields.interests ?? [], values].flat();
    else if (field && values.length) {
      if (field in fields && fields[field] !== sent)
        throw new Problem("invalid_request", `${field} is given twice, with different values.`);
      fields[field] =
        Array.isArray(sent) && values.length < sent.length ? (values.length === 1 ? values[0] : values) : sent;
    } else if (!field && !FORM_EXTRAS.test(name)) {
      const meant = known.find((each) => each[0] === key[0] && leven(bare(each), key) <= (each.length > 5 ? 2 : 1));
      if (meant)
        throw new Problem("invalid_request", `There is no field "${clip(name, 40)}". Did you mean "${meant}"?`);
      if (ignored.length < 10) ignored.push(clip(name, 40));
    }
  }
  return { fields, ignored };
}
