// Loads the library, and starts the playground or says why it cannot.
import { compile, load } from "../gamegraph";
import { byId } from "./dom";
import { start } from "./playground";
import { say } from "./words";

try {
  const module = await compile();
  await start(module, await load(module));
} catch (error) {
  byId("status").textContent = say("unloaded", String(error));
  Object.assign(byId("again"), { hidden: false, textContent: say("again"), onclick: () => location.reload() });
}
