// `#bundle` has the types of lib/index.ts and runs as its bundle, which starts faster. See `imports` in package.json.
import { createAgent } from "#bundle";

const agent = createAgent();

export default { fetch: (request: Request) => agent.fetch(request) };
