"""Each stated limit is met or refused by name, and no small class costs much time or memory."""

import resource
import subprocess

import pytest
from assembler import assemble
from sde_java import sdevm, write_jar

MOST_CPU_SECONDS = 20
MOST_BYTES = 600 << 20
MOST_FILE_BYTES = 64 << 20
ROOM = ("-Xmx4m", "-XX:MaxMetaspaceSize=400m")
MAIN = "class public Main, method public static main ([L~String;)V"
CONCATENATE = (
    "handle:6:~invoke/StringConcatFactory.makeConcatWithConstants:(L~invoke/MethodHandles$Lookup;"
    "L~String;L~invoke/MethodType;L~String;[L~Object;)L~invoke/CallSite;"
)


def set_caps():
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def error_of(*arguments):
    """Empty if the program ran to its end."""
    command = [sdevm(), *ROOM, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=set_caps)
    assert result.returncode == (1 if result.stderr else 0), result.stderr[:1000]
    return result.stderr[:1000]


def error_of_classes(source, tmp_path):
    return error_of("-cp", write_jar(tmp_path / "app.jar", assemble(source)), "Main")


def lines(count, line):
    return "".join(f"\n{line(number)}" for number in range(count)) + "\n"


def frame(count):
    return f"{MAIN}, limits 0 {count}, return"


def fields(count):
    return f"{MAIN}, return" + lines(count, lambda n: f"field f{n} J")


def superclasses(count):
    chain = lines(count - 2, lambda n: f"class C{n}, extends C{n + 1}")
    return f"{MAIN}, return, extends C0 {chain} class C{count - 2}"


def superclasses_loaded_from_the_top(count):
    loads = lines(count, lambda n: f"ldc_w class:C{n}, pop")
    chain = lines(count - 1, lambda n: f"class C{n + 1}, extends C{n}")
    return f"{MAIN} {loads} return, class C0 {chain}"


def interfaces(count):
    names = " ".join(f"I{n}" for n in range(count))
    each = lines(count, lambda n: f"class interface abstract I{n}, method public abstract m ()V")
    return f"{MAIN}, return, implements {names} {each}"


def dimensions(count):
    return f"{MAIN}, iconst_0, anewarray {'[' * (count - 1)}I, return"


def version(count):
    return f"{MAIN}, return, version {count} 0"


@pytest.mark.parametrize(
    "program, within, past, far_past, message",
    [
        (frame, 16375, 16376, 65535, "more than 65528 bytes"),
        (fields, 8190, 8191, 30000, "more than 65528 bytes"),
        (superclasses, 100, 101, 3000, "more than 100 super"),
        (superclasses_loaded_from_the_top, 100, 101, 1000, "more than 100 super"),
        (interfaces, 255, 256, 3000, "more than 255 interfaces"),
        (dimensions, 255, 256, 256, "too many"),
        (version, 51, 50, 45, "Java 7 or later"),
    ],
)
def test_a_limit_on_classes(program, within, past, far_past, message, tmp_path):
    assert error_of_classes(program(within), tmp_path) == ""
    for count in (past, far_past):
        assert message in error_of_classes(program(count), tmp_path)


def many_handlers_over_many_locals():
    stores = lines(8000, lambda _: "iconst_0, istore_0, fconst_0, fstore_0")
    handlers = lines(8000, lambda _: "catch 0 end end index:0")
    return f"""{MAIN}, limits 1 8000 {handlers} {stores}
        return, end: frame {'top ' * 8000} stack ~Throwable, return"""


def many_frames_of_many_locals():
    """A full frame, and then frames that chop one local and append it again."""
    full = f"u1:255 0 16000 {'u1:0 ' * 16000} 0"
    changes = "u1:250 0 u1:252 0 u1:0 " * 30000
    return f"""{MAIN}, limits 0 16000, nops 60000, return
        attribute code StackMapTable 60001 {full} {changes}"""


def many_call_sites_of_one_long_text():
    sites = lines(10000, lambda _: "invokedynamic 0:text:()L~String; 0 0, pop")
    return f"""{MAIN} {sites} return
        attribute class BootstrapMethods 1 {CONCATENATE} 1 string:{'x' * 60000}"""


def one_call_site_of_many_long_texts():
    arguments = f"string:{chr(2) * 20000} {'index:2 ' * 20000}"
    return f"""class public Main, constant string:{'x' * 60000}
        method public static main ([L~String;)V, invokedynamic 0:text:()L~String; 0 0, return
        attribute class BootstrapMethods 1 {CONCATENATE} 20001 {arguments}"""


@pytest.mark.parametrize(
    "program, message",
    [
        (many_handlers_over_many_locals, "too complex to verify"),
        (many_frames_of_many_locals, "too complex to verify"),
        (many_call_sites_of_one_long_text, "call sites of Main need too much"),
        (one_call_site_of_many_long_texts, "call sites of Main need too much"),
    ],
)
def test_a_small_class_that_would_cost_much_is_refused(program, message, tmp_path):
    assert message in error_of_classes(program(), tmp_path)


def test_no_class_shares_its_name_with_that_of_a_call_site(tmp_path):
    source = f"""{MAIN}, invokedynamic 0:text:()L~String; 0 0, return
        attribute class BootstrapMethods 1 {CONCATENATE} 1 string:x
        attribute class NestHost class:Main$$Concatenation$1, class Main$$Concatenation$1"""
    assert "already a class Main$$Concatenation$1" in error_of_classes(source, tmp_path)


def test_the_largest_stack():
    assert "to 1 GB" in error_of("-Xss1025m", "Main")


@pytest.mark.parametrize("name", ["Main.class", "main.img"])
def test_a_file_past_the_largest_is_not_read(name, tmp_path):
    with (tmp_path / name).open("wb") as file:
        file.truncate(100 * MOST_FILE_BYTES)
    arguments = ["-cp", tmp_path, "Main"] if name == "Main.class" else ["--image", tmp_path / name]
    assert "larger than 64 MB" in error_of(*arguments)


@pytest.mark.parametrize("name", ["Main.class", "META-INF/MANIFEST.MF"])
def test_an_entry_past_the_largest_is_not_inflated(name, tmp_path):
    entries = {"META-INF/MANIFEST.MF": b"Main-Class: Main\n", name: bytes(MOST_FILE_BYTES + 1)}
    assert "larger than 64 MB" in error_of("-jar", write_jar(tmp_path / "app.jar", entries))


def test_a_class_that_fails_is_read_once(tmp_path):
    uses = lines(1000, lambda _: "ldc class:Large, pop")
    entries = assemble(f"{MAIN} {uses} return") | {"Large.class": bytes(1 << 20)}
    jar = write_jar(tmp_path / "app.jar", entries)
    assert "not a class file" in error_of("-cp", jar, "Main")


def test_a_manifest_of_many_escapes(tmp_path):
    manifest = b"Main-Class: Main\nClass-Path: " + b"%41" * (2 << 20) + b"\n"
    entries = assemble(f"{MAIN}, return") | {"META-INF/MANIFEST.MF": manifest}
    assert error_of("-jar", write_jar(tmp_path / "app.jar", entries)) == ""
