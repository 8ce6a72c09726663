const BATCH_ROWS = 100;

const byId = (id) => document.getElementById(id);
const byName = (all) => new Map(all.map((about) => [about.name, about]));
const report = JSON.parse(byId("report").textContent);

const catalogue = {
  modules: byName(report.modules ?? []),
  types: byName(report.types),
  enums: byName(report.enums),
  subtypes: groupBy(report.types, (type) => type.base),
};

function entryFor(type) {
  const { root, members } = arrange(type);
  const waste = wasteOf(root);
  const link = element("a", { href: linkTo(type.name), tabindex: -1 },
    span("", qualifiedName(type.name)),
    span("", `${root.size}${type.dynamic ? "+" : ""}`),
    span("waste", waste > 0 && `${waste}`));
  return { type, root, members, waste, saving: Number(type.saving ?? 0), link };
}

const entries = new Map(report.types.map((type) => [type.name, entryFor(type)]));

const ORDERS = {
  declared: () => 0,
  name: (left, right) => (left.type.name < right.type.name ? -1 : 1),
  size: (left, right) => right.root.size - left.root.size,
  waste: (left, right) => right.waste - left.waste,
  saving: (left, right) => right.saving - left.saving,
};

let listed = [];
let current = null;
// The list is one stop for the Tab key.
let tabStop = null;

function searchText(entry) {
  const { type, members } = entry;
  entry.text ??= [type, ...members.values(), ...(type.word ?? []), ...(type.groups ?? [])]
    .flatMap((part) => [part.name ?? part.path, ...(part.doc ?? [])])
    .join("\n")
    .toLowerCase();
  return entry.text;
}

function moveTabStop() {
  tabStop?.setAttribute("tabindex", -1);
  tabStop = (listed.includes(current) ? current : listed[0])?.link;
  tabStop?.setAttribute("tabindex", 0);
}

// Types whose own name matches come before those that match by a member or a comment.
function updateList() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const isNamed = (entry) => words.every((word) => entry.type.name.toLowerCase().includes(word));
  const matches = (entry) => words.every((word) => searchText(entry).includes(word));
  const found = groupBy([...entries.values()].filter(matches), isNamed);
  listed = [...(found.get(true) ?? []), ...(found.get(false) ?? [])];
  listed.sort(ORDERS[byId("sort").value]);
  const batches = [];
  for (let first = 0; first < listed.length; first += BATCH_ROWS) {
    const links = listed.slice(first, first + BATCH_ROWS).map((entry) => entry.link);
    batches.push(element("div", { class: "batch", style: `--rows: ${links.length}` }, links));
  }
  byId("list").replaceChildren(...batches);
  byId("list").scrollTop = 0;
  const all = counted(entries.size, "type");
  byId("count").textContent = words.length > 0 ? `${NUMBERS.format(listed.length)} of ${all}` : all;
  moveTabStop();
}

// The member under the pointer, or else the one with the focus, or else the one in the address.
function light(pointed) {
  const memberAt = (node) => node?.closest("[data-member]")?.dataset.member;
  const path = memberAt(pointed) ?? memberAt(document.activeElement) ?? addressed().path;
  for (const node of byId("type").querySelectorAll("[data-member]")) {
    node.classList.toggle("lit", node.dataset.member === path);
  }
}

function drawCurrent() {
  if (current) {
    const view = new TypeView(current, catalogue, Number(byId("line").value));
    byId("type").replaceChildren(view.draw());
  }
}

function show(entry) {
  if (entry === current) {
    return;
  }
  const followedLink = byId("type").contains(document.activeElement);
  current?.link.removeAttribute("aria-current");
  current = entry;
  entry.link.setAttribute("aria-current", "true");
  moveTabStop();
  drawCurrent();
  document.title = `${entry.type.name} \u2013 layouts`;
  byId("type").scrollTop = 0;
  entry.link.scrollIntoView({ block: "nearest" });
  if (followedLink) {
    byId("type").focus();
  }
}

function addressed() {
  // Unlike decodeURIComponent, this accepts any address.
  const [name, path] = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at").split("/");
  return { name, path };
}

function followAddress() {
  const { name } = addressed();
  const entry = name ? entries.get(name) : entries.values().next().value;
  if (entry) {
    show(entry);
    light(null);
    byId("type").querySelector("tr.lit")?.scrollIntoView({ block: "nearest" });
    return;
  }
  current?.link.removeAttribute("aria-current");
  current = null;
  const text = name ? ["There is no type ", code(name), " here."] : "There are no types.";
  byId("type").replaceChildren(element("p", {}, text));
}

// Stepping through the list leaves no trail in the browser's history.
function choose(entry) {
  if (entry) {
    show(entry);
    location.replace(linkTo(entry.type.name));
  }
}

function stepThroughList(event) {
  const inSearch = event.target === byId("search");
  const index = listed.indexOf(current);
  const ends = inSearch ? { Enter: 0 } : { Home: -Infinity, End: Infinity };
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, ...ends }[event.key];
  if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  event.preventDefault();
  choose(listed[Math.max(0, Math.min(index + step, listed.length - 1))]);
  if (!inSearch || event.key === "Enter") {
    tabStop?.focus();
  }
}

function summary() {
  const total = (figure) => [...entries.values()].reduce((sum, entry) => sum + figure(entry), 0);
  const saving = total((entry) => entry.saving);
  const against = `${NUMBERS.format(Math.abs(saving))} ${saving < 0 ? "more" : "less"} than C`;
  const size = counted(total((entry) => entry.root.size), "byte");
  return `${size} in all, ${saving === 0 ? "as in C" : against}`;
}

byId("target").textContent = `${report.target}, ${report.endian}-endian`;
byId("totals").textContent = summary();
byId("search").addEventListener("input", updateList);
byId("sort").addEventListener("change", updateList);
byId("line").addEventListener("change", drawCurrent);
byId("search").addEventListener("keydown", stepThroughList);
byId("list").addEventListener("keydown", stepThroughList);
for (const kind of ["mouseover", "focusin"]) {
  byId("type").addEventListener(kind, (event) => light(event.target));
}
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
    byId("search").select();
  }
});
addEventListener("hashchange", followAddress);
updateList();
followAddress();
