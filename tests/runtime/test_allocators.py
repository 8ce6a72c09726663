"""The arena, the pool and the heap, as the sde.h that sdec writes has them."""

import platform
import re
from pathlib import Path

import pytest

from sde_testing import (
    COMPILERS,
    SANITIZERS,
    TEST_ALL,
    compile_and_run,
    compile_strictly,
    find_compiler,
    run,
    sdec,
)

HERE = Path(__file__).parent

BUILDS = {
    "gcc-sanitized": ("gcc", "c", ("-O0", *SANITIZERS)),
    "clang-sanitized": ("clang", "c", ("-O1", *SANITIZERS)),
    "gcc-optimised": ("gcc", "c", ("-O3", "-DNDEBUG")),
    "clang-optimised": ("clang", "c++", ("-O2", "-DNDEBUG")),
}

# The most instructions that each function of calls.c may hold, and all that it may call.
ALLOWANCES = {
    "pool_new_pair": (20, {"sde_pool_carve"}),
    "pool_new_vector": (20, {"sde_pool_carve"}),
    "pool_new_record": (25, {"sde_pool_carve"}),
    "pool_new_dot": (20, {"sde_pool_carve"}),
    "pool_new_text": (80, {"sde_pool_carve", "sde_zero_varying"}),
    "pool_delete_pair": (7, set()),
    "pool_delete_page": (7, set()),
    "pool_delete_text": (35, set()),
    "arena_new_pair": (22, set()),
    "arena_new_text": (45, {"sde_zero_varying"}),
    "arena_delete_text": (1, set()),
    "user_new_pair": (10, set()),
    "heap_new_pair": (12, {"malloc"}),
}


@pytest.fixture(scope="module")
def include(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    sdec("generate", HERE / "things.idl", "-o", folder)
    return f"-I{folder}"


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("program", ["edges", "sequences", "objects"])
def test_program_passes(program, build, include, tmp_path):
    compiler, language, flags = BUILDS[build]
    flags = (*flags, include, f"-DSEEDS={2000 if TEST_ALL else 20}")
    result = compile_and_run([HERE / f"{program}.c"], tmp_path / program, flags, compiler, language)
    assert result.stdout == "passed\n"


@pytest.mark.parametrize("compiler", COMPILERS)
def test_memory_is_reused_by_another_type(compiler, include, tmp_path):
    flags = ("-O3", "-fstrict-aliasing", "-DNDEBUG", include)
    result = compile_and_run([HERE / "reuse.c"], tmp_path / "reuse", flags, compiler)
    assert result.stdout == "passed\n"


@pytest.fixture(scope="module", params=COMPILERS)
def misuse(request, include, tmp_path_factory):
    program = tmp_path_factory.mktemp("misuse") / "misuse"
    source = HERE / "misuse.c"
    compile_strictly(source, "-O1", *SANITIZERS, include, "-o", program, compiler=request.param)

    def commit(*words):
        return run(program, *words, status=None, env={"ASAN_OPTIONS": "symbolize=0"})

    return commit


@pytest.mark.parametrize("kind", ["text", "tile"])
@pytest.mark.parametrize("allocator", ["pool", "arena"])
def test_free_memory_is_poisoned(misuse, allocator, kind):
    assert misuse(allocator, kind, "nothing").stdout == "set up\npassed\n"
    mistakes = [
        "past-the-end",
        "never-allocated",
        "first-byte-after-delete",
        "last-byte-after-delete",
        "delete-twice",
    ]
    for mistake in mistakes + (["after-reset"] if allocator == "arena" else []):
        result = misuse(allocator, kind, mistake)
        assert result.stdout == "set up\n", mistake
        assert "use-after-poison" in result.stderr, mistake


@pytest.mark.parametrize(
    "mistake, message",
    [
        ("stale-mark", "sde_arena_reset: the arena was already reset past this mark\n"),
        ("misaligned", "the allocator gave misaligned memory\n"),
    ],
)
def test_checks_catch(misuse, mistake, message):
    result = misuse("arena", "text", mistake)
    assert result.returncode != 0
    assert result.stderr == message


@pytest.mark.parametrize("level", ["-O0", "-Og", "-Os", "-O2"])
@pytest.mark.parametrize("compiler", COMPILERS)
def test_freestanding_code_needs_only_memcpy_and_memset(compiler, level, include, tmp_path):
    own_headers = run(find_compiler(compiler), "-print-file-name=include").stdout.strip()
    flags = ("-ffreestanding", "-nostdinc", "-isystem", own_headers, "-fno-stack-protector")
    output = tmp_path / "calls.o"
    source = HERE / "calls.c"
    compile_strictly(source, level, *flags, include, "-c", "-o", output, compiler=compiler)
    needed = set(run("nm", "--undefined-only", "--just-symbols", output).stdout.split())
    assert needed <= {"memcpy", "memset", "_GLOBAL_OFFSET_TABLE_"}


def demangled(assembly):
    """clang++ mangles the names of static functions, even in `extern "C"`."""
    return re.sub(r"_ZL(\d+)(\w+)", lambda name: name[2][: int(name[1])], assembly)


def instructions_by_function(assembly):
    functions = {}
    for line in assembly.splitlines():
        if label := re.match(r"(\w+)[\w.]*:", line):
            instructions = functions.setdefault(label[1], [])
        elif re.match(r"\t[a-z]", line) and "endbr" not in line:
            instructions.append(line.split("#")[0].split())
    return functions


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the allowances are for x86-64")
@pytest.mark.parametrize("language", ["c", "c++"])
@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_known_allocator_inlines(compiler, language, include):
    arguments = (HERE / "calls.c", "-O2", "-DNDEBUG", include, "-S", "-o", "-")
    assembly = compile_strictly(*arguments, compiler=compiler, language=language).stdout
    functions = instructions_by_function(demangled(assembly))
    for name, (most, callees) in ALLOWANCES.items():
        instructions = functions[name]
        # An indirect call shows as a target such as `*%rax`.
        targets = {
            re.split(r"[.@]", words[-1])[0]
            for words in instructions
            if words[0].startswith(("call", "j")) and not words[-1].startswith(".L")
        }
        assert targets == callees, name
        assert len(instructions) <= most, name
        assert not any(words[0].startswith("rep") for words in instructions), name
