// Draws ranges of bits in rows. A box has `begin`, `end`, the `arms` that hold it, and `draw`.

// About as many as fit in a row of the narrowest map.
const ROW_CHARACTERS = 44;

const percent = (fraction) => `${fraction * 100}%`;

// For each union among the boxes at this depth, the boxes of each of its arms.
function unionsAmong(boxes, depth) {
  const inArms = boxes.filter((box) => box.arms.length > depth);
  return [...groupBy(inArms, (box) => box.arms[depth].union).values()].map((members) => {
    members.sort((left, right) => left.arms[depth].arm - right.arms[depth].arm);
    return [...groupBy(members, (box) => box.arms[depth].arm).values()];
  });
}

// Arms lie one above another, and a member outside the union is as tall as all of them. Returns the
// lanes needed, and each box's `top` and `height` as fractions of the row.
function stack(boxes, depth = 0) {
  const outside = boxes.filter((box) => box.arms.length <= depth);
  const shares = outside.map((box) => ({ box, top: 0, height: 1 }));
  let lanes = 1;
  for (const arms of unionsAmong(boxes, depth)) {
    const stacks = arms.map((arm) => stack(arm, depth + 1));
    const total = stacks.reduce((sum, inner) => sum + inner.lanes, 0);
    let above = 0;
    for (const inner of stacks) {
      for (const { box, top, height } of inner.shares) {
        const share = inner.lanes / total;
        shares.push({ box, top: above / total + top * share, height: height * share });
      }
      above += inner.lanes;
    }
    lanes = Math.max(lanes, total);
  }
  return { lanes, shares };
}

// Rows in which nothing begins or ends are folded into one, so a map's height follows its members
// and not its bytes.
function* rowsOf(boxes, rowBits) {
  const rowOf = (bit) => Math.floor(bit / rowBits);
  const starting = groupBy(boxes, (box) => rowOf(box.begin));
  const marked = new Set([...starting.keys(), ...boxes.map((box) => rowOf(box.end - 1))]);
  let active = [];
  let next = 0;
  for (const row of [...marked].sort((left, right) => left - right)) {
    if (row > next && active.length > 0) {
      yield { begin: next * rowBits, end: row * rowBits, boxes: active };
    }
    active = active.concat(starting.get(row) ?? []);
    next = row + 1;
    yield { begin: row * rowBits, end: next * rowBits, boxes: active };
    active = active.filter((box) => box.end > next * rowBits);
  }
}

function mapRow(offset, cells) {
  return div("row", span("offset", offset), cells);
}

function ruler(marks) {
  return div("row", span(""), div("ruler", marks.map((mark) => span("", mark))));
}

function drawCells(row, rowBits) {
  const { lanes, shares } = stack(row.boxes);
  const cells = div(lanes > 1 ? "cells stacked" : "cells");
  cells.style.setProperty("--lanes", lanes);
  const bits = row.end - row.begin;
  const end = row.boxes.reduce((last, box) => Math.max(last, box.arms.length && box.end), 0);
  cells.style.setProperty("--used", percent((end - row.begin) / bits));
  for (const { box, top, height } of shares) {
    const begin = Math.max(box.begin, row.begin) - row.begin;
    const width = (Math.min(box.end, row.end) - row.begin - begin) / bits;
    const node = box.draw({ isContinued: box.begin < row.begin, folded: bits > rowBits && bits });
    const room = width * ROW_CHARACTERS;
    node.classList.toggle("narrow", room < 3);
    node.classList.toggle("crowded", node.firstChild?.textContent.length > room);
    Object.assign(node.style, {
      left: percent(begin / bits),
      width: percent(width),
      top: percent(top),
      height: percent(height),
    });
    cells.append(node);
  }
  return cells;
}

// `lineBytes` is the size of a cache line, if those are to be marked.
function drawRows(boxes, rowBits, { prefix, lineBytes }) {
  const lineOf = (bit) => Math.floor(bit / 8 / lineBytes);
  const nodes = [];
  for (const row of rowsOf(boxes, rowBits)) {
    const cells = drawCells(row, rowBits);
    if (lineBytes && row.begin > 0 && (row.begin / 8) % lineBytes === 0) {
      nodes.push(div("line", `cache line ${lineOf(row.begin) + 1}`));
    }
    const [first, last] = [lineOf(row.begin) + 2, lineOf(row.end - 1) + 1];
    if (lineBytes && first <= last) {
      const lines = first === last ? `line ${last}` : `lines ${first} to ${last}`;
      cells.append(div("line", `cache ${lines}`));
    }
    nodes.push(mapRow(`${prefix}${row.begin / 8}`, cells));
  }
  return nodes;
}
