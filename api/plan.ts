import { createAgent } from "../lib/index.js";

const agent = createAgent();

export default { fetch: (request: Request) => agent.fetch(request) };
