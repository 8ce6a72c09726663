"""`java_seeds.py JAVAC FOLDER` writes the seeds of the targets class_file and jar."""

import shutil
import sys
import zipfile
from pathlib import Path

from assembler import assemble
from random_bytecode import random_class
from rule_cases import SUITES
from sde_java import SHORT_RUN, write_jar
from sde_testing import run

HERE = Path(__file__).resolve().parent
PROGRAMS = [
    "ArrayCopies", "ArrayOperations", "Casts", "Concatenation", "Dispatch", "Enums", "Exceptions",
    "Fields", "Initialisation", "Lambdas", "MethodReferences", "Monitors", "Nesting", "Operands",
    "Records", "Switches",
]
MANIFEST = b"Manifest-Version: 1.0\r\nMain-Class: app.\r\n Main\r\nClass-Path: a%20b.jar file:c\r\n"


def write_classes(javac: str, folder: Path) -> None:
    sources = [HERE.parent / "vm" / "programs" / f"{name}.java" for name in PROGRAMS]
    options = [*(f"-J{option}" for option in SHORT_RUN), "-encoding", "UTF-8", "-nowarn"]
    run(javac, *options, "-d", folder, HERE / "seeds" / "WarmUp.java", *sources)
    cases = [case for suite in ("code", "linkage", "types", "unusual") for case in SUITES[suite]]
    opening = "class public super @, method public static run ()I, "
    texts = [opening + case.source for case in cases if case.is_legal]
    texts += [random_class(seed, 1).replace("Main", "@") for seed in range(8)]
    for number, source in enumerate(texts):
        for path, content in assemble(source.replace("@", f"Case{number}")).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)


def write_jars(folder: Path) -> None:
    (folder / "MANIFEST.MF").write_bytes(MANIFEST)
    entries = {"META-INF/MANIFEST.MF": MANIFEST, **assemble("class app/Main")}
    write_jar(folder / "deflated.jar", entries, zipfile.ZIP_DEFLATED)
    write_jar(folder / "stored.jar", entries, zipfile.ZIP_STORED)


if __name__ == "__main__":
    output = Path(sys.argv[2])
    shutil.rmtree(output, ignore_errors=True)
    write_classes(sys.argv[1], output)
    write_jars(output)
