"""Each folder of accepted/ is compared, compiled and run."""

import pytest
from golden_cases import HERE, TARGET, arguments_of, cases, read_folder, require_expected
from sde_testing import (
    COMPILERS,
    LANGUAGES,
    SANITIZERS,
    TEST_ALL,
    compile_and_run,
    compile_strictly,
    sdec,
)

CASES = cases("accepted")
PROGRAMS = [case for case in CASES if (case / "main.c").exists()]

CHECKED = SANITIZERS
OPTIMISED = ("-O3", "-fstrict-aliasing", "-DNDEBUG")
BUILDS = [("gcc", "c", CHECKED), ("gcc", "c", OPTIMISED), ("clang", "c++", OPTIMISED)]
if TEST_ALL:
    BUILDS += [("gcc", "c++", CHECKED), ("clang", "c", OPTIMISED)]


def name_of(case):
    return case.name


def generate_for_host(case, folder):
    sdec("generate", *arguments_of(case), "-o", folder, cwd=case)
    return folder


def require_each_compiles_alone(headers, folder, *flags):
    units = []
    for header in headers:
        units.append(folder / f"only_{header.stem}.c")
        units[-1].write_text(f'#include "{header}"\n')
    for compiler in COMPILERS:
        for language in LANGUAGES:
            for checks in ("-UNDEBUG", "-DNDEBUG"):
                compile_strictly(
                    "-fsyntax-only", checks, *flags, *units, compiler=compiler, language=language
                )


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_output_is_as_expected(case, tmp_path):
    arguments = [*arguments_of(case), *TARGET]
    warnings = sdec("generate", *arguments, "-o", tmp_path, cwd=case).stderr
    outputs = read_folder(tmp_path)
    del outputs["sde.h"]
    for name, form in (("layout.txt", "text"), ("layout.json", "json")):
        outputs[name] = sdec("layout", *arguments, "--format", form, cwd=case).stdout.encode()
    if warnings:
        outputs["stderr.txt"] = warnings.encode()
    require_expected(case, outputs)


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_each_header_compiles_alone(case, tmp_path):
    out = generate_for_host(case, tmp_path / "out")
    headers = [header for header in sorted(out.iterdir()) if header.name != "sde.h"]
    require_each_compiles_alone(headers, tmp_path, f"-I{out}", f"-I{case}")


def test_support_header_compiles_alone(tmp_path):
    out = generate_for_host(CASES[0], tmp_path / "out")
    require_each_compiles_alone([out / "sde.h"], tmp_path)


@pytest.mark.parametrize("case", PROGRAMS, ids=name_of)
def test_program_finds_the_right_values(case, tmp_path):
    out = generate_for_host(case, tmp_path / "out")
    for compiler, language, options in BUILDS:
        flags = [*options, f"-I{out}", f"-I{case}", f"-I{HERE}"]
        compile_and_run(sorted(case.glob("*.c")), tmp_path / "main", flags, compiler, language)
