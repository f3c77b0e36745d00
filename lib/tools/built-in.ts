import type { Guide } from "../guide/guide.js";
import type { Frankfurter } from "../services/rates.js";
import { calculateTool } from "./calculate.js";
import { clockTool } from "./clock.js";
import { currencyTool } from "./currency.js";
import { guideTool } from "./guide.js";
import { placesTool } from "./places.js";
import { searchTool } from "./search.js";
import type { Tool } from "./tool.js";

export function builtInTools(guide: Guide, frankfurter: Frankfurter): Tool[] {
  return [searchTool, placesTool, guideTool(guide), currencyTool(guide, frankfurter), calculateTool, clockTool(guide)];
}
