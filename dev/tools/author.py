"""Drives the studio as its user does, for its tests, its bench and its pictures."""

from playwright.sync_api import Page

_AT_REST = "() => document.querySelector('body[data-ready]:not([data-busy])')"


def settle(page: Page) -> None:
    """Until all that was typed or pressed is saved and shown. Background work may go on."""
    page.wait_for_function(_AT_REST, polling=30)


def visit(page: Page, address: str) -> None:
    page.goto(address)
    settle(page)


def press(page: Page, name: str) -> None:
    """The button or the link with exactly that name."""
    button = page.get_by_role("button", name=name, exact=True)
    button.or_(page.get_by_role("link", name=name, exact=True)).first.click()
    settle(page)


def fill(page: Page, label: str, text: str) -> None:
    page.get_by_label(label, exact=True).first.fill(text)
    page.keyboard.press("Tab")
    settle(page)


def choose_square(page: Page, number: int) -> None:
    page.click(f"#square-{number} .number")
    settle(page)
