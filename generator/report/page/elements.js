// Text reaches the page only as text nodes and attribute values, so none is ever read as markup.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) {
      node.append(child);
    }
  }
  return node;
}

const span = (classes, ...children) => element("span", { class: classes }, children);
const div = (classes, ...children) => element("div", { class: classes }, children);
const code = (...children) => element("code", {}, children);

const NUMBERS = new Intl.NumberFormat("en");
const counted = (count, unit) => `${NUMBERS.format(count)} ${unit}${count === 1 ? "" : "s"}`;
const separated = (items, separator) => items.map((item, index) => [index > 0 && separator, item]);

function qualifiedName(name) {
  const stem = name.indexOf(".") + 1;
  return [span("faint", name.slice(0, stem)), name.slice(stem)];
}

function docText(lines) {
  return lines.map((line) => line.replace(/^ /, "")).join("\n");
}

function comment(about) {
  return about.doc && element("p", { class: "doc" }, docText(about.doc));
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) {
      groups.set(key, []);
    }
    groups.get(key).push(item);
  }
  return groups;
}
