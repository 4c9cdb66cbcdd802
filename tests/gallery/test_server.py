"""The screen's server, on a free port of this computer."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._rate_limited_log import MOST_AN_HOUR, RateLimitedLog
from hostsim.gallery._server import Server


@pytest.fixture(scope="module")
def served():
    events = EventStream()
    with closing(Server(0, events)) as server, server.serving():
        server.files = {"index.html": b"<p>Goose", "screen.js": b"0;"}
        yield urlsplit(server.address), events


def ask(served, path, method="GET", **headers):
    connection = HTTPConnection(served[0].netloc, timeout=20)
    connection.request(method, path, headers=headers | {"Connection": "close"})
    return connection.getresponse()


def parsed(lines):
    for line in lines:
        if line.startswith(b"data: "):
            yield json.loads(line.removeprefix(b"data: "))


def test_it_serves_its_files_to_this_computer_under_a_strict_policy(served):
    page = ask(served, "/")
    assert served[0].hostname == "127.0.0.1"
    assert (page.read(), page.headers.get_content_type()) == (b"<p>Goose", "text/html")
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert ask(served, "/screen.js?v=1").headers.get_content_type() == "text/javascript"
    for path in "/", "/events":
        head = ask(served, path, "HEAD")
        assert (head.status, head.read()) == (200, b"")


@pytest.mark.parametrize("path", ["/README.md", "/../pyproject.toml", "/%2e%2e/LICENSE", "//"])
def test_it_serves_nothing_else(served, path):
    assert ask(served, path).status == 404


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "OPTIONS"])
def test_it_takes_no_input(served, method):
    assert [ask(served, path, method).status for path in ("/", "/events")] == [405, 405]


def test_it_answers_to_no_other_name(served):
    assert ask(served, "/", Host="localhost:1").status == 200
    for name in "museum.invalid", "127.0.0.1.museum.invalid":
        assert [ask(served, path, Host=name).status for path in ("/", "/events")] == [400, 400]


def test_it_runs_on_the_selector_loop_whatever_the_systems_own_is(monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: pytest.fail("uvicorn chose the loop."))
    events = EventStream()
    with (
        closing(Server(0, events)) as server,
        server.serving(),
        ask([urlsplit(server.address)], "/events") as stream,
    ):
        stream.readline()
        [loop] = events._readers.values()
    assert isinstance(loop, asyncio.SelectorEventLoop)


def test_a_stalled_browser_holds_up_no_other_and_wakes_to_the_latest(served):
    events = served[1]
    events.publish(shown=[-1, ""])
    with ask(served, "/events") as stalled, ask(served, "/events") as lively:
        heard = parsed(lively)
        assert next(heard)[0] == -1
        for number in range(200):
            events.publish(shown=[number, "x" * 100_000])
            assert next(heard)[0] == number
        backlog = next(n for n, (number, _) in enumerate(parsed(stalled)) if number == 199)
    assert backlog < 100


def test_no_text_can_end_an_event_and_a_reader_that_leaves_is_forgotten():
    events, text = EventStream(), "a\n\nevent: version\r\ndata: 1\u2028"
    events.publish(shown=text)

    async def read():
        stream = events.stream()
        chunks = [await anext(stream), await anext(stream)]
        await stream.aclose()
        return b"".join(chunks)

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running in this one
        sent = thread.submit(asyncio.run, read()).result()
    assert list(parsed(sent.splitlines())) == [text]
    assert not events._readers


def test_a_loose_cable_does_not_flood_the_terminal_and_the_last_word_is_true():
    told, now = [], 0
    log = RateLimitedLog(told.append, lambda: now)
    for message in ["gone", "gone", "back"] * 500 + ["gone for good"]:
        log.post(message)
    assert len(told) == MOST_AN_HOUR
    now = 3600
    log.post("gone for good")
    assert told[-1] == "gone for good"


def test_the_command_refuses_what_will_never_work(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, why in [
            (["--listen", port], f"port {port} is in use"),
            (["--listen", 70_000], "70000 is not a port"),
            (["--listen", 0, "--port", "loop://"], "loop:// is not a port"),
            (["--listen", 0, "--table", "lost.toml"], "lost.toml"),
        ]:
            result = command("screen", *arguments)
            assert (result.status, result.out) == (2, "") and why in result.err
