"""A page of sdec in headless Chromium, with no use for the network."""

import os
from pathlib import Path
from typing import Any

from sde_testing import find_program, sdec
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,900",
)


def start_chromium(profile: Path) -> Any:
    options: Any = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium", "chromium-browser")
    # Chromium refuses to start as root with its sandbox.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in [*_FLAGS, f"--user-data-dir={profile}", *as_root]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(find_program("chromedriver")), options=options)


def set_colour_scheme(driver: Any, scheme: str) -> None:
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})


class Page:
    """The page of one specification, as a person sees and uses it."""

    def __init__(self, driver: Any, folder: Path) -> None:
        self.driver = driver
        self._folder = folder

    def open(self, idl: str | bytes, address: str = "") -> None:
        source = self._folder / "m.idl"
        source.write_bytes(idl.encode() if isinstance(idl, str) else idl)
        self.load([source], address)

    def load(self, files: list[Path], address: str = "") -> None:
        page = self._folder / "layouts.html"
        page.write_text(sdec("layout", *files, "--target", "x86_64", "--format", "html").stdout)
        self.driver.get(page.as_uri() + address)

    def each(self, selector: str, expression: str) -> Any:
        """The value of a script's expression for each `node` that matches."""
        nodes = "[...document.querySelectorAll(arguments[0])]"
        return self.driver.execute_script(f"return {nodes}.map(node => {expression})", selector)

    def texts(self, selector: str) -> Any:
        return self.each(selector, "node.textContent")

    def press(self, *keys: str) -> None:
        actions: Any = webdriver.ActionChains
        actions(self.driver).send_keys(*keys).perform()
        self.settle()

    def click(self, selector: str) -> None:
        self.driver.find_element("css selector", selector).click()
        self.settle()

    def settle(self) -> None:
        """A change of address reaches the page as an event of its own."""
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def boxes(self, side: int, figure: int = 0) -> list[tuple[Any, ...]]:
        """Each box's row, label, and first and last column of eight, as measured on the screen."""
        measure = """{
            const [box, row] = [node, node.parentNode].map(each => each.getBoundingClientRect());
            const column = x => Math.round((x - row.left) / row.width * 64) / 8;
            const label = node.matches(".hole") ? "hole" : node.firstChild.textContent;
            const offset = node.closest(".row").firstChild.textContent;
            return [offset, label, column(box.left), column(box.right)];
        }"""
        selector = f".side:nth-child({side + 1}) figure:nth-of-type({figure + 1}) .box"
        return sorted(map(tuple, self.each(selector, measure)))
