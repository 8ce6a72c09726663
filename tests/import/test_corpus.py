"""Every type of CPython's and Tcl's installed headers."""

import re

import header_corpus
import pytest
from importing import Toolchain, assert_matches_compiler, import_files, tags_in
from sde_testing import find_compiler, find_program, run


@pytest.fixture(scope="module", params=[header_corpus.cpython, header_corpus.tcl])
def corpus(request, tmp_path_factory):
    project = request.param()
    folder = tmp_path_factory.mktemp(project.name)
    built = project.compile(folder)
    return project, built, import_files(folder, built)


def test_every_type_matches_gcc(corpus):
    project, built, imported = corpus
    # The text after preprocessing, where no macro can replace the name of a member.
    source = run(find_compiler(), "-E", "-P", *project.flags, built.with_suffix(".c")).stdout
    renamed = re.findall(r"// In C: (.*)\ntypedef (\w+)", imported.text)
    spellings = {name: name for name in imported.layouts("c")}
    spellings |= {name: tag for name, tag in tags_in(source).items() if name in spellings}
    spellings |= {name: spelling for spelling, name in renamed}
    # GCC's own, which no source can name.
    spellings.pop("__va_list_tag", None)
    assert len(spellings) > 400
    assert_matches_compiler(imported, source, spellings, Toolchain())


def test_nothing_is_lost_without_a_warning(corpus):
    _, built, imported = corpus
    dump = run(find_program("readelf"), "--debug-dump=info", built).stdout
    kinds = "member|enumerator|structure_type|union_type"
    named = re.findall(rf"DW_TAG_(?:{kinds})\)\n.*DW_AT_name.*: (\w+)\n(.*)", dump)
    defined = {name for name, next_line in named if "DW_AT_declaration" not in next_line}
    assert len(defined) > 1000
    assert defined - set(re.findall(r"\w+", imported.text + imported.warnings)) == set()


def test_compact_is_no_larger_and_proved_minimal(corpus):
    _, _, imported = corpus
    imported.assert_compact_is_no_larger()
    layouts = imported.layouts("compact")
    unproved = [name for name, layout in layouts.items() if not layout["minimal"]]
    assert len(unproved) * 1000 <= len(layouts), unproved


def test_header_compiles(corpus):
    _, _, imported = corpus
    imported.assert_header_compiles()
