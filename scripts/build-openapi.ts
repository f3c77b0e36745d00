import { readFileSync, writeFileSync } from "node:fs";
import { describeApi } from "../lib/http/openapi.js";

const api = describeApi(JSON.parse(readFileSync("package.json", "utf8")));
writeFileSync("public/openapi.json", `${JSON.stringify(api, null, 2)}\n`);
