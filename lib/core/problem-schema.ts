import * as z from "zod";
import { PROBLEM_STATUS, type ProblemCode } from "./problem.js";

/** The body of an `application/problem+json` response. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]),
  detail: z.string().describe("Names the field or the cause"),
});
