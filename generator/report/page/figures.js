const ROW_BYTES = 8;
const BYTE_MARKS = [0, 1, 2, 3, 4, 5, 6, 7];
// No red: that is for holes.
const HUES = [215, 150, 42, 275, 185, 95, 320, 245, 62, 298];

// The pictures of one layout. `view` says how its type names and colours things.
class Figures {
  constructor(view) {
    this.view = view;
  }

  // The region's map, then closer looks at its bit-fields, elements and dynamic arms.
  ofRegion(region, caption, lineBytes) {
    const prefix = caption ? "+" : "";
    const boxes = [
      ...region.fixed.map((member) => this.memberBox(member)),
      ...holesOf(region).map(holeBox),
    ];
    const usedInLastRow = region.size % ROW_BYTES;
    if (region.tail.length > 0 && usedInLastRow > 0) {
      const end = (region.size - usedInLastRow + ROW_BYTES) * 8;
      boxes.push({ begin: region.size * 8, end, arms: [], draw: () => this.open(region.tail[0]) });
    }
    const rows = drawRows(boxes, ROW_BYTES * 8, { prefix, lineBytes });
    const tail = region.tail.map((part, index) => {
      const offset = index > 0 ? "next" : usedInLastRow === 0 && `${prefix}${region.size}`;
      return mapRow(offset, div("cells", this.open(part, this.extentOf(part))));
    });
    return [
      figure(caption, ruler(BYTE_MARKS), rows, tail),
      this.ofBitFields(region, prefix),
      [...region.fixed, ...region.tail].map((part) => this.ofInside(part)),
    ];
  }

  ofInside(part) {
    if (isUnion(part)) {
      return part.arms
        .filter((arm) => arm.region.fixed.length + arm.region.tail.length > 0)
        .map((arm) => {
          const condition = this.view.condition({ ...arm, tag: part.tag });
          return this.ofRegion(arm.region, [code(this.view.nameOf(part)), `, ${condition}`]);
        });
    }
    if (!part.region) {
      return null;
    }
    const { fixed, tail } = part.region;
    if (fixed.length === 0 && tail.length === 1 && isUnion(tail[0])) {
      return this.ofInside(tail[0]);
    }
    const size = part.stride === null ? "" : `: ${counted(part.stride, "byte")}`;
    return this.ofRegion(part.region, ["Each element of ", code(this.view.nameOf(part)), size]);
  }

  ofBitFields(region, prefix) {
    const fields = region.fixed.filter((member) => "width" in member);
    return [...groupBy(fields, (field) => field.bit_order)].map(([order, members]) => {
      const boxes = members.map((member) => this.memberBox(member));
      const bytes = new Set(boxes.flatMap(({ begin, end }) => [begin, end - 1].map(byteOf)));
      const spare = holesOf(region).flatMap(partialBytes);
      const holes = spare.filter((bits) => bytes.has(byteOf(bits.begin))).map(holeBox);
      const marks = order === "msb" ? [...BYTE_MARKS].reverse() : BYTE_MARKS;
      const caption = `Bit-fields, ${order === "msb" ? "most" : "least"} significant bit first`;
      return figure(caption, ruler(marks), drawRows([...boxes, ...holes], 8, { prefix }));
    });
  }

  // One row for each arm, with the most significant bit on the left.
  ofWord(type) {
    const rows = type.word.map((arm) => {
      const boxes = runsOf(arm, type.size * 8).map(({ role, bits }) => {
        let node = labelledBox("hole");
        if (role === "payload") {
          node = this.box(arm, "", `${shortType(arm)}, ${counted(bits.length, "bit")}`);
        } else if (role === "tag") {
          node = labelledBox("tag", bits, arm.width === 0 ? arm.name : "tag");
        }
        node.style.setProperty("--bits", bits.length);
        return node;
      });
      return mapRow("", div("cells", boxes));
    });
    return figure(`Arms, from bit ${type.size * 8 - 1} down to bit 0`, div("word", rows));
  }

  memberBox(member) {
    const arm = member.staticArms.at(-1);
    const type = "width" in member ? counted(member.width, "bit") : shortType(member);
    const detail = arm?.tag ? `${this.view.armLabel(arm)}: ${type}` : type;
    const draw = ({ isContinued, folded }) => {
      const note = folded ? `\u22ee ${counted(folded / 8, "byte")}` : !isContinued && detail;
      return this.box(member, isContinued ? "continued" : "", note);
    };
    return { ...bitsOf(member), arms: member.staticArms, draw };
  }

  open(part, extent) {
    return this.box(part, extent ? "open whole" : "open", extent);
  }

  extentOf(part) {
    if (isUnion(part)) {
      return `only the arm that ${part.tag} selects`;
    }
    const each = part.stride ? `, ${counted(part.stride, "byte")} each` : "";
    return `${shortType(part)}${each}`;
  }

  box(part, classes, note) {
    const name = this.view.nameOf(part);
    const label = name.slice(name.lastIndexOf(".") + 1);
    const node = labelledBox(`${classes}${part.hidden ? " hidden" : ""}`, label, note);
    node.title = `${isUnion(part) ? "union" : writtenType(part)} ${name}`;
    this.view.mark(node, part);
    return node;
  }
}

const byteOf = (bit) => Math.floor(bit / 8);
const shortType = (part) => writtenType(part).replace(/^((?:\w+<|const )*)\w+\./, "$1");

function figure(caption, ...rows) {
  const map = element("div", { class: "map", role: "img", "aria-label": "Byte map" }, rows);
  return element("figure", {}, caption && element("figcaption", {}, caption), map);
}

function legendFor(figures) {
  const keys = [
    [".hole", "hole", "unused"],
    [".stacked", "stacked", "arms of a union, which share these bytes"],
    [".open", "open", "sized at run time"],
    [".line", "cache", "a cache line begins"],
  ];
  const used = keys.filter(([selector]) => figures.querySelector(selector));
  return div("legend", used.map(([, key, meaning]) => span("", span(`key ${key}`), meaning)));
}

function labelledBox(classes, label, note) {
  const lines = [label && element("b", {}, label), note && element("small", {}, note)];
  return div(`box ${classes}`, lines);
}

function holeBox(bits) {
  const draw = ({ isContinued }) => {
    const bytes = wholeBytes(bits);
    const node = labelledBox("hole", !isContinued && bytes > 0 && `${bytes}`);
    const size = bytes > 0 ? counted(bytes, "byte") : counted(bits.end - bits.begin, "bit");
    node.title = `${size} unused`;
    return node;
  };
  return { ...bits, arms: [], draw };
}

// The ends of a hole that share their byte with a member.
function partialBytes({ begin, end }) {
  const first = Math.min(Math.ceil(begin / 8) * 8, end);
  const last = Math.max(Math.floor(end / 8) * 8, first);
  return [{ begin, end: first }, { begin: last, end }].filter((bits) => bits.begin < bits.end);
}

// A word's bits from the top, in runs that are tag, payload or unused.
function runsOf(arm, width) {
  const runs = [];
  for (let bit = width - 1; bit >= 0; --bit) {
    const bitOf = (number) => (BigInt(number) >> BigInt(bit)) & 1n;
    const isPayload = bit >= arm.shift && (arm.reference || bit < arm.shift + arm.width);
    const role = bitOf(arm.mask) ? "tag" : isPayload ? "payload" : "unused";
    if (runs.at(-1)?.role !== role) {
      runs.push({ role, bits: "" });
    }
    runs.at(-1).bits += bitOf(arm.tag);
  }
  return runs;
}
