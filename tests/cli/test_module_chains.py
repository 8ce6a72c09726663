"""However long a chain of modules is, its headers nest far less than the 200 that GCC allows."""

import random

import pytest
from projects import contents, generated

LENGTH = 300


def plain(index):
    return {f"m{index}.idl": f"typedef t {{ m{index - 1}.t inner; }}"}


def braided(index):
    """Some ways down skip modules, and so any one place where the chain might be cut."""
    others = random.Random(index).choices(range(max(index - 5, 0), index), k=2)
    members = "".join(f"ptr<m{other}.t> p{place};" for place, other in enumerate(others))
    return {f"m{index}.idl": f"typedef t {{ ptr<m{index - 1}.t> last; {members} }}"}


def of_cycles(index):
    return {
        f"m{index}.idl": f"typedef t {{ m{index - 1}.t inner; ptr<twin{index}.t> twin; }}",
        f"twin{index}.idl": f"typedef t {{ ptr<m{index}.t> back; }}",
    }


def through_private_headers(index):
    return {
        f"m{index}.idl": "typedef t { u8 a; } service s();",
        f"m{index}.imp": f"""implements m{index}; include "own{index}.h";
            type helper {{ m{index - 1}.t inner; }} service s {{ inline s{index} }}""",
        f"own{index}.h": f"static inline void s{index}(void) {{}}\n",
    }


def chain(folder, link, length):
    files = {"m0.idl": "typedef t { u8 a; }"}
    for index in range(1, length + 1):
        files.update(link(index))
    return generated(folder, files)


@pytest.mark.parametrize("link", [plain, braided, of_cycles, through_private_headers])
def test_the_last_header_compiles(link, tmp_path):
    source = f'#include "m{LENGTH}.h"\nm0_t_t first;'
    chain(tmp_path, link, LENGTH).compile(source, "-fmax-include-depth=100")


def test_a_long_chain_needs_few_more_includes(tmp_path):
    headers = contents(chain(tmp_path, plain, 1000).out)
    # Each module needs sde.h, the one before, and its public header in its private one.
    assert sum(text.count(b"#include") for text in headers.values()) < 3 * 1000 + 1000 // 4
