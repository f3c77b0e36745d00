import * as z from "zod";

type Json = z.core.JSONSchema.JSONSchema;

/**
 * A zod schema in the subset that Groq's strict mode takes: every property required, an optional one nullable,
 * no other properties, and no bounds, patterns or formats. Zod still checks those when the answer comes back.
 */
export function strictSchema(schema: z.ZodType): Json {
  return narrow(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

function narrow(node: Json): Json {
  const variants = (node.anyOf ?? node.oneOf)?.map(narrow);
  if (variants) {
    const [only, ...others] = variants.filter((variant) => variant.type !== "null");
    return only && !others.length && variants.length > 1 ? nullable(only) : { anyOf: variants };
  }
  if (node.type === "array") return { type: "array", items: narrow(node.items as Json) };
  if (node.type !== "object") {
    const values = node.const === undefined ? node.enum : [node.const];
    return { type: node.type ?? "string", ...(values ? { enum: values } : {}) };
  }
  const properties = Object.entries(node.properties ?? {}).map(([name, property]) => {
    const narrowed = narrow(property as Json);
    return [name, node.required?.includes(name) ? narrowed : nullable(narrowed)];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: Object.keys(node.properties ?? {}),
    additionalProperties: false,
  };
}

/** Lists and objects stay as they are: an empty one says "none", and a nullable object has been refused. */
function nullable(node: Json): Json {
  if (typeof node.type !== "string" || node.type === "array" || node.type === "object") return node;
  return { ...node, type: [node.type, "null"] as never, ...(node.enum ? { enum: [...node.enum, null] } : {}) };
}
