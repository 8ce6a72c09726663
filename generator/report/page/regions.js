// A region is what is laid out by itself: a type, an array's element or a dynamic union's arm. It
// has `fixed` members up to its `size`, and then a `tail` of dynamic members and unions.

const offsetOf = (part) => ("arm_offset" in part ? part.arm_offset : part.offset);
const isUnion = (part) => "dynamic" in part;

// The report holds a mask such as ~7 as an unsigned number.
function writtenType(part) {
  const complement = (mask) => `~${BigInt.asUintN(64, ~BigInt(mask))}`;
  return part.type.replace(/\b184467\d{14}\b/g, complement);
}

function bitsOf(member) {
  const begin = offsetOf(member) * 8 + (member.bit ?? 0);
  return { begin, end: begin + (member.width ?? member.size * 8) };
}

// `layout` is a type of the report, or its `under_c`.
function arrange(layout) {
  const unions = layout.unions ?? [];
  const members = new Map();
  const regions = [];
  const newRegion = (about) => {
    regions.push({ size: about.size, fixed: [], tail: about.tail ?? [] });
    return regions.at(-1);
  };
  const fill = (region, list) => {
    for (const member of list) {
      members.set(member.path, member);
      const arms = member.arms ?? [];
      const last = arms.findLastIndex((arm) => unions[arm.union].dynamic);
      member.staticArms = arms.slice(last + 1);
      if (member.size !== null) {
        const home = last < 0 ? region : unions[arms[last].union].arms[arms[last].arm].region;
        home.fixed.push(member);
      }
      if (member.members) {
        member.region = fill(newRegion(member.element ?? { size: member.stride }), member.members);
      }
    }
    return region;
  };
  for (const arm of unions.filter((union) => union.dynamic).flatMap((union) => union.arms)) {
    arm.region = newRegion(arm);
  }
  const root = fill(newRegion(layout), layout.members);
  for (const region of regions) {
    region.tail = region.tail.map((part) => members.get(part) ?? unions[part]);
    region.size = region.tail.length > 0 ? offsetOf(region.tail[0]) : region.size;
  }
  return { root, members };
}

// The bits of the fixed part that no member uses, in any arm.
function holesOf(region) {
  const holes = [];
  const used = region.fixed.map(bitsOf).sort((left, right) => left.begin - right.begin);
  let end = 0;
  for (const next of [...used, { begin: region.size * 8, end: 0 }]) {
    if (next.begin > end) {
      holes.push({ begin: end, end: next.begin });
    }
    end = Math.max(end, next.end);
  }
  return holes;
}

const wholeBytes = (bits) => Math.max(0, Math.floor(bits.end / 8) - Math.ceil(bits.begin / 8));

// Holes in elements count too: those of each in a fixed array, and of one in a dynamic array.
function wasteOf(region) {
  let waste = holesOf(region).reduce((sum, hole) => sum + wholeBytes(hole), 0);
  for (const array of [...region.fixed, ...region.tail]) {
    if (array.region && array.staticArms.length === 0) {
      waste += wasteOf(array.region) * (array.size === null ? 1 : array.size / array.stride);
    }
  }
  return waste;
}
