"""`sdec layout --format html`, in a browser."""

import re

import pytest
from browser import set_colour_scheme
from sde_testing import SOURCE_DIR
from selenium.webdriver import Keys

TOUR = SOURCE_DIR / "tests" / "gdb" / "tour.idl"
THREE = """
    typedef small { u8 a; }
    /// Walks the heap.
    typedef loose { u64 cursor; u8 b; ptr<small> c; }
    typedef rows { struct { u16 a; u8 b; }[9] row; }
"""


def names(page):
    return page.texts("#list a > :first-child")


def test_members_and_holes_lie_at_their_bytes_on_both_sides(page):
    page.open("typedef t { u8 a; u64 b; u16 c; }")
    assert page.boxes(0) == [
        ("0", "b", 0, 8),
        ("8", "a", 2, 3),
        ("8", "c", 0, 2),
        ("8", "hole", 3, 8),
    ]
    assert page.boxes(1) == [
        ("0", "a", 0, 1),
        ("0", "hole", 1, 8),
        ("16", "c", 0, 2),
        ("16", "hole", 2, 8),
        ("8", "b", 0, 8),
    ]
    assert page.texts(".figures dd") == ["16 bytes", "8", "5 bytes", "8 bytes less", "1"]
    hatching = page.each(".box.hole", "getComputedStyle(node).backgroundImage")
    assert all(image.startswith("repeating-linear-gradient") for image in hatching)


def test_bit_fields_are_drawn_bit_by_bit(page):
    page.open("typedef t @layout(packed) @endian(big) { u8 a : 3; u16 b : 10; }")
    assert page.boxes(0, 1) == [
        ("0", "a", 0, 3),
        ("0", "b", 3, 8),
        ("1", "b", 0, 5),
        ("1", "hole", 5, 8),
    ]
    assert page.texts(".side:first-child figure + figure .ruler") == ["76543210"]


def test_arms_are_stacked_beside_a_member_of_their_joint_height(page):
    page.open("enum e { A, B } typedef t { e k; union(k) { u32 a; u16 b; }; }")
    place = "[node.firstChild.textContent, [node.offsetTop, node.offsetTop + node.offsetHeight]]"
    spans = dict(page.each(".side:first-child .box:not(.hole)", place))
    assert spans["a"][1] == spans["b"][0]
    assert spans["k"] == [spans["a"][0], spans["b"][1]]
    assert "B: u16" in page.texts(".box small")


def test_long_members_fold_and_cache_lines_are_marked(page):
    page.open("typedef t @layout(c) { opaque(64, 8) a; opaque(1 << 40, 8) b; u64 c; }")
    offsets = page.texts(".side:first-child .offset")
    assert offsets == [str(each) for each in (0, 8, 56, 64, 72, 2**40 + 56, 2**40 + 64)]
    lines = ["cache line 2", f"cache lines 3 to {2**34 + 1}", f"cache line {2**34 + 2}"]
    assert page.texts(".side:first-child .line") == lines
    page.click("#line option:last-child")
    assert page.texts(".side:first-child .line") == [f"cache lines 2 to {2**33 + 1}"]


def test_dynamic_members_show_their_lengths_and_arms(page):
    page.open("typedef t { u8 n; u16[(n + 1) & ~1] a; union <n> { case 4: u8[n] b; }; }")
    notes = page.texts(".side:first-child .open small")
    assert notes == [
        "only the arm that n selects",
        "u16[(n + 1) & ~1], 2 bytes each",
        "u8[n], 1 byte each",
    ]
    assert page.texts(".side:first-child figcaption") == ["union, if n is 4"]


def test_a_word_shows_all_64_bits_of_its_tags(page):
    page.open("typedef w = union nanbox { f64 real; i32 number; };")
    assert page.texts(".box.tag b") == ["1111111111111001"]


def test_comments_are_text_whatever_they_hold(page):
    comment = "</script><!-- <img src=x onerror=alert(1)> &amp; /* report */ \\u003c é"
    idl = f"""/// Of the module.
        module m;
        enum e {{ A = 0xFFFFFFFFFFFFFFFF /// Of a value.
        }}
        /// {comment}
        typedef t {{
          /// Of a group.
          struct {{ e a; }} group;
          u8 b; /// Latin-1: """
    page.open(idl.encode() + b"\xe9\n}")
    page.click("summary")
    others = ["Latin-1: \ufffd", "Of a group.", "Of a value.", "Of the module."]
    assert page.texts(".doc") == [comment, *others]
    assert page.texts("details td.number") == [str(2**64 - 1)]
    assert page.texts("img") == []


def test_search_and_sort(page):
    page.open(THREE)
    page.click("#sort [value=waste]")
    assert names(page) == ["m.rows", "m.loose", "m.small"]
    assert page.texts("#list .waste") == ["9", "7", ""]
    for words, found in (("SMA", ["m.small"]), ("heap curs", ["m.loose"]), ("(", [])):
        page.click("h1")
        page.press("/", words)
        assert names(page) == found
        assert page.texts("#count") == [f"{len(found)} of 3 types"]


def test_links_lead_to_types_and_members(page):
    page.open(THREE, "#m.loose/cursor")
    assert page.texts("h1") + page.texts("tr.lit a.member") == ["m.loose", "cursor"]
    assert page.texts(".box.lit b") == ["cursor", "cursor"]
    page.click("table a[href='#m.small']")
    assert page.texts("h1") == ["m.small"]
    page.driver.back()
    page.settle()
    assert page.texts("h1") == ["m.loose"]
    page.open(THREE, "#m.%zz")
    page.settle()
    assert page.texts("main") == ["There is no type m.%zz here."]


def test_keyboard_alone_reaches_everything(page):
    page.open(THREE)
    page.press(Keys.TAB, Keys.DOWN)
    assert page.texts("h1") == ["m.loose"]
    page.press("row", Keys.ENTER)
    assert page.texts("h1") + page.texts(":focus > :first-child") == ["m.rows", "m.rows"]
    assert page.driver.current_url.endswith("#m.rows")
    page.press("/", Keys.BACKSPACE, Keys.ENTER, Keys.HOME, Keys.DOWN, Keys.TAB)
    assert page.texts(":focus") + page.texts(".box.lit b") == ["cursor"] * 3


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts]
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear))


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_all_text_has_the_contrast_that_wcag_asks_for(page, scheme):
    set_colour_scheme(page.driver, scheme)
    page.load([TOUR], "#tour.scalars")
    colours = """{
        const behind = each => {
            const colour = getComputedStyle(each).backgroundColor;
            return colour.startsWith("rgba") ? behind(each.parentNode) : colour;
        };
        return [getComputedStyle(node).color, behind(node)];
    }"""
    for pair in page.each("body :is(b, small, span, a, p, dt, th)", colours):
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
    (paper,) = page.each("body", "getComputedStyle(node).backgroundColor")
    assert (luminance(paper) < 0.5) == (scheme == "dark")


def test_every_form_is_drawn_with_no_box_over_another(page):
    page.load([TOUR])
    overlaps = """{
        const boxes = [...node.querySelectorAll(".box")].map(box => box.getBoundingClientRect());
        const before = (a, b) => a.right <= b.left + 1 || a.bottom <= b.top + 1;
        return boxes.some(a => boxes.some(b => a !== b && !before(a, b) && !before(b, a)));
    }"""
    page.press("/", Keys.ENTER)
    for name in names(page):
        assert page.texts("h1") == [name]
        assert set(page.each(".cells", overlaps)) == {False}
        assert not re.search("undefined|null|NaN|false|object Object", page.texts("main")[0])
        page.press(Keys.DOWN)


def test_3000_types_draw_only_the_one_that_is_asked_for(page):
    members = "u8 a; u64 b; u16 c; u8 d : 3; f32[4] e;"
    page.open("".join(f"typedef t{n} {{ {members} }}" for n in range(3000)), "#m.t2999")
    assert (len(names(page)), page.texts("h1"), len(page.texts(".side"))) == (3000, ["m.t2999"], 2)
    page.settle()
    assert page.each("[aria-current]", "node.getBoundingClientRect().top < innerHeight") == [True]
    page.press("/", "t1234", Keys.ENTER)
    assert page.texts("h1") == ["m.t1234"]


def test_a_huge_type_waits_to_be_asked(page):
    page.open(f"typedef t {{ {''.join(f'u8 m{n};' for n in range(1001))} }}")
    assert page.texts(".box") == []
    page.click("main button")
    assert len(page.texts("tbody tr")) == 1001


def test_no_types(page):
    page.open("const N = 1;")
    assert page.texts("main") == ["There are no types."]
