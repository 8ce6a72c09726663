import shutil

from sde_pages import run_page
from sde_testing import SOURCE_DIR


def test_the_java_sample_prints_what_its_readme_shows(tmp_path):
    folder = shutil.copytree(SOURCE_DIR / "samples" / "java", tmp_path / "java")
    assert run_page(folder / "README.md", folder) == 1
