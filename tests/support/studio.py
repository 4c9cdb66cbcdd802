"""A studio that is really served, and a client that asks as its page does."""

import json
import shutil
from contextlib import contextmanager
from html.parser import HTMLParser
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

from hostsim.authoring.editing.keys import Address
from hostsim.studio.running import opened
from hostsim.studio.state import Studio
from tests.support.paths import ROOT

RACE = """\
# Our race
format = 1
title = "Our Race"  # to be decided
last = 20
dice = [6]
finish = "reach"

# The only special square
[[squares]]
at = 4
name = "Ford"
go = 9
"""


class Answer(NamedTuple):
    status: int
    text: str
    location: str | None


class Tags(HTMLParser):
    """A page's elements, each as its attributes, with its `tag` and the `text` that begins it."""

    def __init__(self, page):
        super().__init__()
        self.all = []
        self.feed(page)
        self.by_id = {each["id"]: each for each in self.all if "id" in each}

    def handle_starttag(self, tag, attributes):
        self.all.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, text):
        if self.all:
            self.all[-1]["text"] += text


class Tab:
    def __init__(self, studio, address):
        self.studio, self.address, self.folder = studio, address, studio.folder.path
        self.name, self.seen = uuid4().hex, ""

    def another(self):
        return Tab(self.studio, self.address)

    def ask(self, method, path, body=None, **headers):
        usual = {"Origin": self.address[:-1], "tab": self.name, "seen": self.seen}
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=60)
        connection.request(method, path, body, {k: v for k, v in headers.items() if v is not None})
        response = connection.getresponse()
        text = response.read().decode(errors="replace")
        connection.close()
        return Answer(response.status, text, response.getheader("Location"))

    def page(self, path):
        status, text, _ = self.ask("GET", path)
        assert status == 200, text
        self.seen = Tags(text).by_id["page"]["data-version"]
        return text

    def post(self, path, **sent):
        return self.ask("POST", path, json.dumps(sent))

    def do(self, path, **sent):
        status, text, _ = self.post(path, **sent)
        assert status == 200, text
        return json.loads(text)

    def type(self, file, *keys, texts, **sent):
        return self.post("/edit", at=Address(file, keys).text, texts=texts, **sent)

    def text(self, name):
        return (self.folder / name).read_text("utf-8")


@contextmanager
def studio_in(folder, *copied, **files):
    """`copied` are paths in the checkout. `race=RACE` writes race.toml."""
    folder.mkdir(exist_ok=True)
    for path in copied:
        shutil.copy(ROOT / path, folder)
    for stem, text in files.items():
        (folder / f"{stem}.toml").write_text(text, "utf-8", newline="")
    studio = Studio(folder)
    with opened(studio) as address:
        yield Tab(studio, address)
