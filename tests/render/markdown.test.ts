import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { renderMarkdown } from "../../lib/render/markdown.js";
import { LANGUAGES } from "../../lib/words/language.js";
import { answer, plan, planSaying, undatedPlan } from "./fixture.js";
import { HOSTILE, HOSTILE_URLS } from "./hostile.js";

const markdownIt = new MarkdownIt({ html: true, linkify: true });
const tagsOf = (markdown: string) => markdownIt.render(markdown).match(/<[^>]*>/g);

describe("a plan", () => {
  const text = renderMarkdown(plan());

  it("says when to leave for a long way, and links its directions from the end of the page", () => {
    const result = plan();
    const [first] = result.itinerary?.days[0]?.stops ?? [];
    if (first) first.travel = { minutes: 92, km: 60, mode: "transit", mapUrl: "https://maps.example/there" };
    expect(renderMarkdown(result)).toContain("**Colosseum** ([1 h 32 min by public transport][2], leave at 07:25)");
    expect(markdownIt.render(renderMarkdown(result))).toContain('<a href="https://maps.example/there">1 h 32 min');
  });

  it("opens with an outline only when it is long", () => {
    const result = plan();
    expect(text).not.toContain("| All days");
    result.itinerary?.days.push(...[1, 2].flatMap(() => structuredClone(result.itinerary?.days ?? [])));
    expect(renderMarkdown(result)).toMatch(/^\| Day 1 · Sat 27 Mar · Rome \| Colosseum.*\|$/m);
  });

  it("gives each stop its times, its leg and that day's hours", () => {
    expect(text).toContain("## Day 1 · Saturday 27 March · Rome");
    expect(text).toContain("- 09:00–11:00 **Colosseum** (10 min on foot)");
    expect(text).toContain("open 08:30–17:30 · €18 · book ahead");
    expect(text).toContain("Hours from the map are as listed on 2 January 2027.");
    expect(text).toContain("Where no hours are shown, none were checked.");
    expect(text).toContain("2 h 35 min by train");
  });

  it("says once that it is offline and that legs are estimates", () => {
    expect(text.match(/Offline mode/g)).toHaveLength(1);
    expect(text.match(/Travel times are estimates/g)).toHaveLength(1);
    expect(renderMarkdown({ ...plan(), mode: "live" })).not.toMatch(/offline/i);
  });

  it("marks half a day that is free, up to the time to set off", () => {
    expect(text.match(/\S+ Free time/g)).toEqual(["15:30–19:35 Free time", "15:00–22:50 Free time"]);
  });

  it("names a meal once", () => {
    expect(text).toContain("**Lunch: Armando al Pantheon**");
    expect(text).toContain("**Dinner in Trastevere**");
  });

  it("shows closing days only when there are no dates", () => {
    expect(renderMarkdown(undatedPlan())).toContain("closed Wednesday");
    expect(text).not.toContain("closed Wednesday");
  });

  it("does not pass off an undated plan's hours as a whole day's", () => {
    expect(renderMarkdown(undatedPlan())).toContain("open at least 08:30–17:30");
  });

  it("leaves out no part of the result", () => {
    const changed = renderMarkdown({ ...plan(), changes: ["Removed the Forum"] });
    for (const part of [
      "Removed the Forum",
      "over Easter",
      "public holiday",
      "Vatican Museums",
      "€499",
      "30 days ahead",
    ]) {
      expect(changed).toContain(part);
    }
    expect(changed).toMatch(/2 travellers.*hotel\.example.*maps\/dir.*example\.com\/rome/s);
  });
});

describe("an answer", () => {
  it("is its message, its footnotes, and its origin", () => {
    expect(renderMarkdown(answer()).split("\n\n")).toEqual([
      "Spring is best ¹.",
      "- **April**: 19 °C\n- **May**: 24 °C",
      "**Sources:** ¹ [example.com][1]",
      "_Offline mode: no live AI model was used._",
      "[1]: https://example.com/rome?a=1&b=2\n",
    ]);
  });

  it("numbers sources as they are first cited, and lists no other", () => {
    const sources = ["s1", "s2", "s3"].map((id) => ({ id, title: id, url: `https://www.${id}.example/` }));
    const text = renderMarkdown({ ...answer(), sources, message: "Spring [s3]. May [s1] [s3]." });
    expect(text).toContain("Spring ¹. May ² ¹.\n\n**Sources:** ¹ [s3.example][1] · ² [s1.example][2]\n");
  });

  it("lists its sources when it cites none", () => {
    const text = renderMarkdown({ ...answer(), message: "Spring is best." });
    expect(text).toContain("**Sources:** [Visiting Rome][1]");
  });

  it.each([
    ["| Way | Fare |\n| Train | €30 [s1] |\n| Bus", "with a last line that is no row"],
    ["|Way|Fare|\n|:--|--:|\n|Train|€30 [s1]|", "with Markdown's rule"],
    ["| Way | Fare\n| Train | €30 [s1]", "with no closing bars"],
  ])("has a table for %j, %s", (message) => {
    expect(renderMarkdown({ ...answer(), message })).toContain("| Way | Fare |\n| --- | --- |\n| Train | €30 ¹ |\n\n");
  });

  it("loses no cell of a row that is wider than its header", () => {
    const html = markdownIt.render(renderMarkdown({ ...answer(), message: "| Way | Fare |\n| Train | €30 | fast |" }));
    expect(html).toContain("<td>fast</td>");
  });
});

describe("languages", () => {
  it("writes words, dates and money in the result's", () => {
    const text = renderMarkdown({ ...plan(), language: "de-AT" });
    expect(text).toContain("Tag 1 · Samstag, 27. März");
    expect(text).toContain("16,50\u00a0€");
  });

  it("has a table for each of six, and uses English for the rest", () => {
    expect(new Set(LANGUAGES.map((language) => renderMarkdown({ ...plan(), language }))).size).toBe(6);
    expect(renderMarkdown({ ...plan(), language: "ja" })).toBe(renderMarkdown(plan()));
  });
});

describe("outside text", () => {
  const harmless = tagsOf(renderMarkdown(planSaying("x")));

  it.each(HOSTILE.filter((text) => !text.includes("\n")))("adds no markup: %j", (text) => {
    // A citation is meant to be a link. A reference to one of our own is not.
    expect(tagsOf(renderMarkdown(planSaying(text.replaceAll("[s1]", "[1]"))))).toEqual(harmless);
  });

  it("adds no markup, whatever its punctuation", () => {
    const unit = fc.constantFrom(..."[]()<>!*_`~#-+=|:&;\\/@.1a ", "http://", "www.", "a.com");
    const addsNothing = (text: string) => {
      const result = { ...answer(), sources: [], mode: "live" as const, message: `${text}x` };
      expect(tagsOf(renderMarkdown(result))).toEqual(["<p>", "</p>"]);
    };
    const texts = fc.string({ unit, maxLength: 20 }).filter((text) => !text.trimStart().startsWith("- "));
    fc.assert(fc.property(texts, addsNothing), { seed: 1, numRuns: 5000 });
  });

  it("adds no markup to a table, and no cell to an outline", () => {
    const unit = fc.constantFrom(..."[]()<>!*_`~#-+=|:&;\\/@.1a ", "http://", "[1]", "[ 2 ]");
    const tagsWith = (text: string) => {
      const result = { ...plan(), verdict: null, message: `| a | b |\n| x${text.replaceAll("|", "")} | c |` };
      const [first] = result.itinerary?.days[0]?.stops ?? [];
      if (first) first.name = `x${text}x`;
      result.itinerary?.days.push(...result.itinerary.days, ...result.itinerary.days);
      return tagsOf(renderMarkdown(result));
    };
    const addsNothing = (text: string) => {
      expect(tagsWith(text)).toEqual(tagsWith(""));
    };
    fc.assert(fc.property(fc.string({ unit, maxLength: 12 }), addsNothing), { seed: 1, numRuns: 500 });
  });

  it.each(HOSTILE)("cannot steer a terminal: %j", (text) => {
    expect(renderMarkdown(planSaying(text)).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it.each(HOSTILE_URLS)("is not linked when its address is %j", (url) => {
    expect(markdownIt.render(renderMarkdown(planSaying("x", url)))).not.toContain("<a");
  });

  it("is left alone where it would not act", () => {
    const message = "B&B at St. Mark's (2-3 h), ~$20 + tip; 5 < 6 and/or snake_case, #1 [sic].";
    expect(renderMarkdown({ ...answer(), message })).toContain(message);
  });
});
