// Finds positions by what a reader types.
/* exported search */

/** The items of a label, whatever stands between them. @param {string} text */
function itemsOf(text) {
  return text.normalize("NFKC").toLowerCase().split(/[\s,、+|()[\]{}]+/).filter(Boolean);
}

/**
 * The positions that have the query as one of their names, and then those that hold it.
 * @param {string} query @param {string[][]} names Those of each position. @param {boolean} unordered
 * @returns {number[] | null} It is null for an empty query.
 */
function search(query, names, unordered) {
  const wanted = itemsOf(query);
  if (wanted.length === 0) return null;
  const inOrder = (/** @type {string[]} */ items) => items.join(" ");
  const sorted = (/** @type {string[]} */ items) => inOrder([...items].sort());
  const all = names.map((own) => own.map(itemsOf));
  const where = (/** @type {(items: string[]) => boolean} */ fits) => [...all.keys()].filter((at) => all[at].some(fits));
  return [...new Set([
    ...where((items) => inOrder(items) === inOrder(wanted)),
    ...where((items) => unordered && sorted(items) === sorted(wanted)),
    ...where((items) => inOrder(items).includes(inOrder(wanted))),
  ])];
}
