import { TripPlanner } from "./element.js";

if (!customElements.get("trip-planner")) customElements.define("trip-planner", TripPlanner);
