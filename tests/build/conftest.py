import pytest
from consumer import Consumer
from sde_testing import BUILD_DIR, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """SDE, installed in one place and then moved to another."""
    root = tmp_path_factory.mktemp("package")
    run("cmake", "--install", BUILD_DIR, "--prefix", root / "installed")
    return (root / "installed").rename(root / "moved prefix")


@pytest.fixture
def project(tmp_path, prefix):
    return Consumer(tmp_path / "a project", prefix, "Ninja")


@pytest.fixture(params=["Ninja", "Unix Makefiles"])
def any_project(tmp_path, prefix, request):
    """A project under each generator in turn."""
    return Consumer(tmp_path / "a project", prefix, request.param)
