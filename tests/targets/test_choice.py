"""`sdec targets`, the host, and names given to `--target`."""

import json
import re

import pytest
from compilers import listed_targets
from sde_testing import COMPILERS, LANGUAGES, compile_strictly, sdec, write_files


@pytest.fixture
def module(tmp_path):
    return write_files(tmp_path, {"m.idl": "typedef t { u8 a; u64 b; ptr c; }"})[0]


def layout(module, *options):
    report = sdec("layout", module, "--format", "json", *options, cwd=module.parent)
    return json.loads(report.stdout)


def test_table_has_twelve_targets():
    rows = listed_targets()
    assert len(rows) == 12
    assert rows["m68k"] == ["2", "4/2", "8/2", "4/2", "2", "big"]


def test_host_is_marked_and_is_the_default(module):
    marked = re.findall(r"^(\S+) .*\(host\)$", sdec("targets").stdout, re.MULTILINE)
    assert marked == [layout(module)["target"]]
    assert layout(module, "--target", "host") == layout(module)


@pytest.mark.parametrize("name", ["z80", "absent.json", "folder"])
def test_name_that_is_no_file_is_a_faulty_command_line(name, module):
    (module.parent / "folder").mkdir()
    result = sdec("check", module, "--target", name, status=2, cwd=module.parent)
    assert result.stderr == (
        f"sdec: error: '{name}' is neither a file nor a name from 'sdec targets'\n"
    )


def test_misspelt_name_gets_a_suggestion(module):
    result = sdec("check", module, "--target", "arch64", status=2)
    assert "did you mean 'aarch64'?" in result.stderr


def test_known_name_wins_over_a_file(module):
    write_files(module.parent, {"avr": "a program, say"})
    assert layout(module, "--target", "avr")["types"][0]["size"] == 11
    sdec("check", module, "--target", "./avr", status=1, cwd=module.parent)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_host_compiles_its_own_header_and_refuses_another(compiler, language, module):
    def compile_header(target, status):
        folder = module.parent / target
        sdec("generate", module, "--target", target, "-o", folder)
        source = write_files(folder, {"use.c": '#include "m.h"\n'})[0]
        return compile_strictly(
            "-fsyntax-only", source, compiler=compiler, language=language, status=status
        )

    assert compile_header("host", 0).stderr == ""
    assert "generated for avr; run sdec with the right --target" in compile_header("avr", 1).stderr
