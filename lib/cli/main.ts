import { startServer } from "../http/server.js";
import { createAgent } from "../index.js";
import { readSettings } from "../settings.js";

const { url } = await startServer(createAgent(), readSettings(process.env));
console.error(`Tripwright is at ${url}`);
