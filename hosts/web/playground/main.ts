// Loads the library, and starts the playground or says why it cannot.
//
// The playground runs the library in a worker (`worker.ts`). It sets the outline of each report as a page (`report.ts`), and
// shows the page that `-f html` writes in a frame (`results.ts`).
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
