import pytest
from browser import Page, start_chromium


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    driver = start_chromium(tmp_path_factory.mktemp("profile"))
    yield driver
    driver.quit()


@pytest.fixture
def page(chromium, tmp_path):
    yield Page(chromium, tmp_path)
    # An exception, or a request that the page's policy refuses, would be logged.
    assert chromium.get_log("browser") == []
