"""The tests mirror the source, and share code only through tests/support/."""

import ast

import pytest

from tests.support.paths import ROOT

TESTS = ROOT / "tests"
OTHER_FOLDERS = {
    "browser",
    "other_browsers",
    "dev",
    "docs",
    "emulator",
    "firmware",
    "releases",
    "samples",
    "support",
}
MODULES = sorted(path.relative_to(TESTS) for path in TESTS.rglob("*.py"))


def imports_a_test_module(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    forbidden = {"conftest", *(path.stem for path in MODULES if path.stem.startswith("test_"))}
    return any(forbidden.intersection(name.split(".")) for name in names)


def has_a_place(module):
    package = ROOT / "hostsim" / module.parent / "__init__.py"
    return module.parts[0] in OTHER_FOLDERS or package.exists()


def test_no_module_imports_a_test_module():
    sources = {path: (TESTS / path).read_bytes() for path in MODULES}
    assert [path for path, source in sources.items() if imports_a_test_module(source)] == []


def test_every_folder_mirrors_a_package_or_is_a_known_one():
    assert [path for path in MODULES if not has_a_place(path)] == []


@pytest.mark.parametrize(
    "source",
    [
        "import tests.dev.test_suite_layout",
        "from tests.dev import test_suite_layout",
        "from . import test_suite_layout",
        "from tests.conftest import command",
        "def late():\n    from .test_suite_layout import TESTS",
    ],
)
def test_each_way_to_import_a_test_module_is_found(source):
    assert imports_a_test_module(source)


@pytest.mark.parametrize("folder", ["misc", "kit/misc"])
def test_a_folder_that_mirrors_nothing_is_found(folder):
    assert not has_a_place((TESTS / folder / "test_it.py").relative_to(TESTS))
