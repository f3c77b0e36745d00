import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod";
import { FORMATS, fieldsSchema } from "../../lib/http/request/schema.js";
import { testAgent } from "../support/harness.js";

const source = readFileSync("public/openapi.json", "utf8");
const { openapi, paths, components } = JSON.parse(source);
const { requestBody, responses } = paths["/api/plan"].post;

test("it lists every field, and each reference has its schema", () => {
  expect(openapi).toBe("3.1.0");
  expect(Object.keys(components.schemas.PlanRequest.properties)).toEqual(Object.keys(fieldsSchema.shape));
  const referred = new Set([...source.matchAll(/"\$ref": "(.*)"/g)].map(([, path]) => path));
  expect(referred).toEqual(new Set(Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`)));
});

test("its example gets a result that keeps its schema", async () => {
  const response = await testAgent().post(requestBody.content["application/json"].example);
  const result = z.fromJSONSchema(components.schemas.Result);
  expect(result.parse(await response.json())).toMatchObject({ kind: "itinerary" });
  expect(result.safeParse({ kind: "itinerary" }).success).toBe(false);
});

test.each(FORMATS)("it lists the media type of %s", async (format) => {
  const response = await testAgent().post({ question: "1 day in Rome on 3 May", format });
  await response.text();
  expect(Object.keys(responses[200].content)).toContain(response.headers.get("content-type")?.split(";")[0]);
});

test("a refusal is listed under its status, and keeps its schema", async () => {
  const response = await testAgent().post({ question: "Rome", mode: "live" });
  const problem = await response.json();
  expect(z.fromJSONSchema(components.schemas.Problem).parse(problem)).toEqual(problem);
  expect(responses[response.status]).toMatchObject({ description: "`unavailable`", headers: { "Retry-After": {} } });
});
