import { placesTool } from "./places.js";
import { searchTool } from "./search.js";
import type { Tool } from "./tool.js";

export function builtInTools(): Tool[] {
  return [searchTool, placesTool];
}
