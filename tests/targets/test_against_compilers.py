"""Each target's table, and its layouts in declaration order, against the target's own compiler."""

import json
import re

import pytest
from compilers import AUTHORITIES, Probe, compile_for, listed_targets
from declarations import C_PRELUDE, IDL_PRELUDE, Writer
from sde_testing import SOURCE_DIR, TEST_ALL, sdec, write_files

TYPES = 5000 if TEST_ALL else 600


def test_every_target_has_an_authority():
    assert list(listed_targets()) == list(AUTHORITIES)


@pytest.mark.parametrize("target", AUTHORITIES)
def test_table(target, tmp_path):
    types = ["uint16_t", "uint32_t", "uint64_t", "void *", "max_align_t", "double"]
    probe = Probe()
    for c_type in types:
        alignment = f"offsetof(struct {{ char before; {c_type} value; }}, value)"
        probe.ask_numbers(c_type, [f"sizeof({c_type})", alignment])
    probe.ask_image("order", "uint16_t", "1")
    probe.compile(target, tmp_path)

    *footprints, (_, greatest), (double_size, _) = (probe.numbers(name, 2) for name in types)
    row = [str(size) if size == align else f"{size}/{align}" for size, align in footprints]
    order = "little" if probe.image("order", 2) == b"\1\0" else "big"
    assert listed_targets()[target] == [*row, str(greatest), order]

    files = write_files(tmp_path, {"m.idl": "typedef t { f64 value; }"})
    sdec("check", *files, "--target", target, status=0 if double_size == 8 else 1)


@pytest.mark.parametrize("target", AUTHORITIES)
def test_sdec_built_for_a_target_would_take_it_for_the_host(target):
    header = SOURCE_DIR / "generator" / "layout" / "host_processor.hpp"
    text = compile_for(target, "-E", "-w", header).stdout
    assert re.findall(r'"(.*)";', text) == [target]


def bits_of(member, start):
    """The field's bits, numbered from the least significant of the object's first byte."""
    first = (start + member["offset"]) * 8 + member["bit"]
    flip = 7 if member["bit_order"] == "msb" else 0
    return sorted(bit ^ flip for bit in range(first, first + member["width"]))


def places_of(members, start=0):
    places = {}
    for member in members:
        name = re.findall(r"\w+", member["path"])[-1]
        if "width" in member:
            places[name] = bits_of(member, start)
        else:
            places[name] = [start + member["offset"], member["size"]]
            places.update(places_of(member.get("members", []), start + member["offset"]))
    return places


def ask_sdec(types, target, policy, folder):
    text = IDL_PRELUDE + "\n".join(declaration.idl for declaration in types.values())
    files = write_files(folder, {"m.idl": text})
    report = sdec("layout", *files, "--target", target, "--layout", policy, "--format", "json")
    return {
        of["name"].removeprefix("m."): {"": [of["size"], of["align"]], **places_of(of["members"])}
        for of in json.loads(report.stdout)["types"]
    }


def ask_compiler(types, target, folder):
    probe = Probe(C_PRELUDE + "\n".join(declaration.c for declaration in types.values()))
    for name, declaration in types.items():
        probe.ask_numbers(name, [f"sizeof({name})", f"_Alignof({name})"])
        for member, path in declaration.fields.items():
            numbers = [f"offsetof({name}, {path})", f"sizeof((({name} *)0)->{path})"]
            probe.ask_numbers(f"{name}.{member}", numbers)
        for member, path in declaration.bit_fields.items():
            probe.ask_image(f"{name}.{member}", name, f"{{ .{path} = -1 }}")
    probe.compile(target, folder)

    answers = {}
    for name, declaration in types.items():
        size, alignment = probe.numbers(name, 2)
        answers[name] = places = {"": [size, alignment]}
        for member in declaration.fields:
            places[member] = probe.numbers(f"{name}.{member}", 2)
        for member in declaration.bit_fields:
            image = int.from_bytes(probe.image(f"{name}.{member}", size), "little")
            lowest = (image & -image).bit_length() - 1
            places[member] = [bit for bit in range(lowest, image.bit_length()) if image >> bit & 1]
    return answers


def require_same_layouts(writer, count, target, policy, folder):
    types = dict(writer.next_type() for _ in range(count))
    ours = ask_sdec(types, target, policy, folder)
    theirs = ask_compiler(types, target, folder)
    different = [name for name in types if ours[name] != theirs[name]]
    examples = [
        f"{types[name].idl}\n  sdec: {ours[name]}\n  C:    {theirs[name]}"
        for name in sorted(different, key=lambda name: len(types[name].idl))[:5]
    ]
    assert not different, f"{len(different)} of {count} types differ:\n" + "\n".join(examples)


@pytest.mark.parametrize("target", AUTHORITIES)
def test_c_layout(target, tmp_path):
    writer = Writer(target, has_f64=target != "avr", is_packed=False)
    require_same_layouts(writer, TYPES, target, "c", tmp_path)


# On the other targets, GCC does not let `@align` on an unnamed bit-field align a packed struct.
@pytest.mark.parametrize("target", ["arm", "m68k", "avr"])
def test_packed_layout_is_gccs(target, tmp_path):
    order = listed_targets()[target][-1]
    writer = Writer(target, target != "avr", is_packed=True, attributes=f" @endian({order})")
    require_same_layouts(writer, TYPES // 2, target, "packed", tmp_path)
