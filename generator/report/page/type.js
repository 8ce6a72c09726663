// More members than this are drawn only on request, so that stepping through the list stays quick.
const MOST_MEMBERS_AT_ONCE = 1000;

const linkTo = (name, path) => `#${name}${path ? `/${encodeURIComponent(path)}` : ""}`;

const NUMERIC_COLUMNS = ["Offset", "In C", "Size", "Value"];

function table(headings, rows) {
  const heading = (text) => element("th", NUMERIC_COLUMNS.includes(text) ? NUMBER : {}, text);
  const head = element("thead", {}, element("tr", {}, headings.map(heading)));
  return div("scrolls", element("table", {}, head, element("tbody", {}, rows)));
}

const NUMBER = { class: "number" };
const numberCell = (text) => element("td", NUMBER, text);
const cell = (...children) => element("td", {}, children);

// Everything that the page shows of one type.
class TypeView {
  constructor(entry, catalogue, lineBytes) {
    this.entry = entry;
    this.type = entry.type;
    this.catalogue = catalogue;
    this.lineBytes = lineBytes;
    this.inC = this.type.under_c && arrange(this.type.under_c);
    // By order of declaration, so that a member has one colour on both sides.
    const members = [...entry.members.values()].sort((left, right) => left.order - right.order);
    const names = this.type.word?.map((arm) => arm.name) ?? members.map((member) => member.path);
    this.hues = new Map(names.map((name, index) => [name, HUES[index % HUES.length]]));
  }

  nameOf(part) {
    return part.name ?? (part.path || (isUnion(part) ? "union" : "value"));
  }

  mark(node, part) {
    const key = part.name ?? part.path;
    node.dataset.member = key;
    node.style.setProperty("--hue", this.hues.get(key) ?? HUES[0]);
    return node;
  }

  valueName(tag, value) {
    const values = this.catalogue.enums.get(this.entry.members.get(tag)?.enum)?.values;
    return values?.find((each) => each.value === value)?.name ?? `${value}`;
  }

  armLabel(arm) {
    const labels = arm.labels.map((label) => this.valueName(arm.tag, label));
    return arm.default ? "default" : labels.join(", ");
  }

  condition(arm) {
    return `if ${arm.tag} is ${arm.default ? "anything else" : this.armLabel(arm)}`;
  }

  draw() {
    const details = div("");
    const showDetails = () => {
      const sides = this.sides();
      details.replaceWith(sides, legendFor(sides), this.table(), ...this.enums());
    };
    const parts = [this.intro(), this.figures(), this.advice(), details, this.module()];
    const article = element("article", {}, parts);
    if (this.entry.members.size <= MOST_MEMBERS_AT_ONCE) {
      showDetails();
    } else {
      const all = counted(this.entry.members.size, "member");
      const button = element("button", {}, `Draw all ${all}`);
      button.addEventListener("click", showDetails);
      details.append(button);
    }
    return article;
  }

  intro() {
    const { type } = this;
    const traits = ["minimal", "dynamic", "abstract"].filter((trait) => type[trait]);
    const badges = [type.layout, ...traits].map((badge) => span("badge", badge));
    const heading = div("heading", element("h1", {}, qualifiedName(type.name)), badges);
    return div("intro", heading, comment(type), this.family());
  }

  family() {
    const { type, catalogue } = this;
    let owner = catalogue.types.get(type.base);
    while (owner && !owner.tag) {
      owner = catalogue.types.get(owner.base);
    }
    const tag = "case" in type && code(`${owner.tag} = ${this.valueName(owner.tag, type.case)}`);
    const subtypes = (catalogue.subtypes.get(type.name) ?? []).map(({ name }) => this.linked(name));
    return [
      type.base && element("p", {}, "Extends ", this.linked(type.base), tag && [", with ", tag]),
      subtypes.length > 0 && element("p", {}, "Extended by ", separated(subtypes, ", ")),
    ];
  }

  // The text, with a link for each type that it names.
  linked(text) {
    const link = (word) =>
      this.catalogue.types.has(word) ? element("a", { href: linkTo(word) }, word) : word;
    return code(text.split(/(\w+\.\w+)/).map(link));
  }

  figures() {
    const { root, waste, saving } = this.entry;
    const more = this.type.dynamic ? " + dynamic" : "";
    const lines = Math.max(1, Math.ceil(root.size / this.lineBytes));
    const difference = `${counted(Math.abs(saving), "byte")} ${saving > 0 ? "less" : "more"}`;
    const against = saving === 0 ? "the same" : span(saving > 0 ? "good" : "waste", difference);
    const figures = [
      ["Size", `${counted(root.size, "byte")}${more}`],
      ["Alignment", this.type.align],
      ["Waste", waste > 0 ? span("waste", counted(waste, "byte")) : "none"],
      this.inC && [this.type.dynamic ? "Against C, in the worst shape" : "Against C", against],
      ["Cache lines", `${NUMBERS.format(lines)}${this.type.dynamic ? " or more" : ""}`],
    ].filter(Boolean);
    const pair = ([name, value]) => div("", element("dt", {}, name), element("dd", {}, value));
    return element("dl", { class: "figures" }, figures.map(pair));
  }

  advice() {
    const { advice } = this.type;
    return advice && element("p", { class: "advice" },
      code("inline"), " on ", separated(advice.members.map((path) => code(path)), ", "),
      ` would save ${counted(advice.saving, "byte")}.`);
  }

  sides() {
    const figures = new Figures(this);
    const side = (title, { root }) => {
      const size = ` ${counted(root.size, "byte")}${this.type.dynamic ? " + dynamic" : ""}`;
      const heading = element("h2", {}, title, span("faint", size));
      return div("side", heading, figures.ofRegion(root, null, this.lineBytes));
    };
    if (this.type.word) {
      return div("side", figures.ofWord(this.type));
    }
    const inC = this.inC
      ? side("As C would", this.inC)
      : element("p", { class: "faint" }, "Its pins or its size rule out C's layout.");
    return div("sides", side("As laid out", this.entry), inC);
  }

  module() {
    const name = this.type.name.split(".")[0];
    const about = this.catalogue.modules.get(name);
    return about && div("", element("h2", {}, "Module ", code(name)), comment(about));
  }

  table() {
    if (this.type.word) {
      const row = (arm) => this.row(arm, 0, [numberCell(counted(arm.width, "bit"))]);
      return table(["Arm", "Type", "Size", "Notes"], this.type.word.map(row));
    }
    const rowsOf = (members, depth) => members.map((member) => [
      this.row(member, depth, this.placeCells(member, depth)),
      rowsOf(member.members ?? [], depth + 1),
    ]);
    const groups = (this.type.groups ?? []).map((group) => {
      const name = element("td", { colspan: 5 }, code(group.path));
      return element("tr", {}, name, cell(comment(group)));
    });
    const headings = ["Member", "Type", "Offset", "In C", "Size", "Notes"];
    return table(headings, [rowsOf(this.type.members, 0), groups]);
  }

  placeCells(member, depth) {
    const offset = (placed) => {
      const bit = "bit" in placed ? `:${placed.bit}` : "";
      const bytes = placed.offset ?? offsetOf(placed);
      const isRelative = depth > 0 || placed.offset === null;
      return bytes === null ? "next" : `${isRelative ? "+" : ""}${bytes}${bit}`;
    };
    const size = "width" in member ? counted(member.width, "bit") : member.size ?? "varies";
    const inC = this.inC && span("faint", offset(this.inC.members.get(member.path)));
    return [offset(member), inC, size].map(numberCell);
  }

  row(part, depth, places) {
    const href = linkTo(this.type.name, part.name ?? part.path);
    const swatch = element("span", { class: "swatch", style: `--depth: ${depth}` });
    const name = element("a", { class: "member", href }, code(this.nameOf(part)));
    const notes = this.notesOn(part).join("; ");
    const about = cell(comment(part), notes && element("p", { class: "faint" }, notes));
    const cells = [cell(swatch, name), cell(this.linked(writtenType(part))), places, about];
    return this.mark(element("tr", {}, cells), part);
  }

  notesOn(part) {
    const condition = (arm) => (arm.tag ? this.condition(arm) : `arm ${arm.arm} of a union`);
    return [
      ...(part.arms ?? []).map(condition),
      part.endian && `${part.endian}-endian`,
      part.live && `live up to ${part.live}`,
      part.hidden && "hidden",
    ].filter(Boolean);
  }

  enums() {
    const parts = [...this.entry.members.values(), ...(this.type.word ?? [])];
    return [...new Set(parts.map((part) => part.enum).filter(Boolean))].map((name) => {
      const about = this.catalogue.enums.get(name);
      const row = (each) =>
        element("tr", {}, cell(code(each.name)), numberCell(`${each.value}`), cell(comment(each)));
      const size = span("faint", ` ${counted(about.values.length, "value")}`);
      const details = element("details", {}, element("summary", {}, code(`enum ${name}`), size));
      const fill = () => {
        const values = table(["Name", "Value", "Notes"], about.values.map(row));
        details.append(div("", comment(about), values));
      };
      details.addEventListener("toggle", fill, { once: true });
      return details;
    });
  }
}
