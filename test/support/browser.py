"""Real Chromium: the system's, or else the one that `make test` had Playwright download."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


@contextmanager
def open_page():
    """It fails on leaving if a script broke, or anything was asked of another host."""
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            chromium_sandbox=os.geteuid() != 0,
            args=["--disable-gpu", "--disable-quic"],
        )
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.on("pageerror", faults.append)
        own = ("http://127.0.0.1:", "file:", "data:")
        page.on("request", lambda one: one.url.startswith(own) or faults.append(one.url))
        yield page
        browser.close()
    assert not faults


def fits(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    return page.evaluate("document.documentElement.scrollWidth") <= width
