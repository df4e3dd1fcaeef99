// Draws each game of the catalogue for the playground's gallery. It runs once, in the folder of the site.
import { mkdir, writeFile } from "node:fs/promises";
import { load } from "./gamegraph";

const gamegraph = await load();
await mkdir("gallery", { recursive: true });
for (const { id } of gamegraph.games()) {
  await writeFile(`gallery/${id}.svg`, gamegraph.render(id, { set: { title: false, legend: false, start: false } }));
}
