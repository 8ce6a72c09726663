"""An installed SDE, wherever it is moved, lets a project embed the VM."""

from sde_testing import SOURCE_DIR, run, write_files

OWN_MACHINE = """
cmake_minimum_required(VERSION 3.21)
project(own C CXX)
find_package(sde REQUIRED)
sdevm_add_machine(own FILES model/tiny.imp heap/sweep.imp frames/stack.imp
  scheduler/priority.imp dispatch/plain.imp platform/bare.imp loader/image_only.imp)
"""


def configure(source, build, prefix):
    run("cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")


def test_the_sample_links_an_installed_machine(prefix, tmp_path):
    configure(SOURCE_DIR / "samples/embedding", tmp_path, prefix)
    run("cmake", "--build", tmp_path)
    assert "presses: 2" in run(tmp_path / "embedding").stdout


def test_a_machine_of_ones_own_compiles_from_the_installed_sources(prefix, tmp_path):
    write_files(tmp_path, {"CMakeLists.txt": OWN_MACHINE})
    configure(tmp_path, tmp_path / "build", prefix)
    # One unit of the machine's two, since the whole takes long.
    unit = "CMakeFiles/own.dir/Unity/unity_running_cxx.cxx.o"
    log = run("ninja", "-C", tmp_path / "build", "-v", unit).stdout
    assert f"{prefix}/" in log and str(SOURCE_DIR / "runtime") not in log
