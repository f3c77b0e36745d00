import { createPeer } from "../lib/agent.js";

export default createPeer(process.env);
