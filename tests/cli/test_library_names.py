"""Each name that the C library uses is refused as a clash, or gives headers that compile."""

import re

import pytest
from projects import Project, error_places, generated
from sde_messages import messages_in
from sde_testing import COMPILERS, LANGUAGES, find_compiler, run, write_files

STANDARD_HEADERS = """assert ctype errno fenv float inttypes iso646 limits locale math setjmp signal
    stdalign stdarg stdbool stddef stdint stdio stdlib string time uchar wchar wctype"""
STANDARD_INCLUDES = "".join(f"#include <{name}.h>\n" for name in STANDARD_HEADERS.split())
KEYWORDS = """auto break case catch char class const continue default delete do double else enum
    explicit extern float for friend goto if inline int long namespace new operator private public
    register restrict return short signed sizeof static struct switch template this throw try
    typedef typename union unsigned using virtual void volatile while"""
BUILDS = [(compiler, language) for compiler in COMPILERS for language in LANGUAGES]


def preprocessed(source, folder, *flags):
    """As every compiler sees it. C++ asks glibc for all its extensions."""
    unit = write_files(folder, {"probe.c": source})[0]
    return "".join(
        run(find_compiler(compiler, language), "-x", language, "-E", "-P", *flags, unit).stdout
        for compiler, language in BUILDS
    )


@pytest.fixture(scope="module")
def with_macros_as_members(tmp_path_factory):
    folder = tmp_path_factory.mktemp("members")
    macros = re.findall(r"^#define ([A-Za-z]\w*)", preprocessed(STANDARD_INCLUDES, folder, "-dM"),
                        re.MULTILINE)
    # The rest are all in capitals, which one rule covers.
    names = sorted({"EOF", "NULL", *KEYWORDS.split(), *(m for m in macros if not m.isupper())})
    groups = [names[start:start + 50] for start in range(0, len(names), 50)]
    text = ""
    for index, group in enumerate(groups):
        members = "".join(f"u8 {name} @name(m{place});" for place, name in enumerate(group))
        text += f"typedef fixed{index} {{ {members} }}\n"
        lengths = "".join(f"u8[<{name}>] tail{place};" for place, name in enumerate(group))
        text += f"typedef shaped{index} {{ {members} {lengths} }}\n"
        text += f"service call{index}({', '.join('u8 ' + name for name in group)});\n"
    bindings = "".join(f"service call{i} {{ function{i} }}\n" for i in range(len(groups)))
    return generated(folder, {"m.idl": text, "m.imp": bindings})


@pytest.mark.parametrize("compiler, language", BUILDS)
def test_a_keyword_or_a_macro_can_name_a_member(with_macros_as_members, compiler, language):
    source = STANDARD_INCLUDES + '#include "m_private.h"'
    with_macros_as_members.compile(source, compiler=compiler, language=language)


def declaration_named(c_name):
    """The file and the line whose module and name join to give `c_name`."""
    module, name = c_name.split("_", 1)
    is_type = name.endswith("_t")
    return f"{module}.idl", f"typedef {name[:-2]} {{ u8 a; }}" if is_type else f"const {name} = 1;"


# Two modules may not differ in case alone.
@pytest.fixture(scope="module", params=["a-z", "A-Z"])
def with_joined_names(request, tmp_path_factory):
    """Declares each name that sde.h brings in, less those that sdec refuses."""
    folder = tmp_path_factory.mktemp("joined")
    out = generated(folder / "empty", {"m.idl": ""}).out
    text = preprocessed('#include "sde.h"\n', folder, "-dD", f"-I{out}")
    names = set(re.findall(rf"\b(?!sde_|SDE_)[{request.param}][A-Za-z0-9]*_[A-Za-z]\w*", text))
    lines = {}
    for file, line in sorted(map(declaration_named, names)):
        lines.setdefault(file, []).append(line)

    def project(refused):
        return Project(folder, {
            file: "\n".join(
                line for number, line in enumerate(declared, 1) if f"{file}:{number}" not in refused
            )
            for file, declared in lines.items()
        })

    stderr = project(set()).sdec("check", status=1).stderr
    assert set(messages_in(stderr)) == {"kLibraryCName"}
    accepted = project({place.rsplit(":", 1)[0] for place in error_places(stderr)})
    accepted.generate()
    return accepted


@pytest.mark.parametrize("compiler, language", BUILDS)
def test_a_joined_name_that_is_accepted_compiles(with_joined_names, compiler, language):
    headers = sorted(with_joined_names.out.glob("*_private.h"))
    source = "".join(f'#include "{header.name}"\n' for header in headers) + "#include <stdio.h>"
    with_joined_names.compile(source, compiler=compiler, language=language)
