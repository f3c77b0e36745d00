const TIMED_ITEM =
  /(?:^|[\n;,.:] ?)(?:- |\| ?)?\d?\d(?::\d\d|(?::\d\d)? ?[ap]m)(?: ?[-–] ?\d?\d:\d\d)?:? +(?:[-–|] )?(?=\p{Lu}|\p{Lo})/gu;
const DAY_HEADING = /(?:^|\n|\. )(?:- |\| ?|\*\*|#+ )?(?:day|d[ií]a|jour|tag|giorno|dag|dzień|день) \d\b/giu;

/** Whether a model's prose lays out days or hours, which nothing has checked. */
export function isTimetable(text: string): boolean {
  return [TIMED_ITEM, DAY_HEADING].some((pattern) => (text.match(pattern)?.length ?? 0) >= 2);
}
