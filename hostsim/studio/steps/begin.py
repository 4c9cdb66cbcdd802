"""Begin: with a scan, a shipped game, a blank board, or a game that is in the folder."""

from functools import cache
from typing import Any

from hostsim.authoring.editing.form_wording import beside_it
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.editing.toml_text import with_value
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.marking.beginning import add_game, blank_board, board_for_a_scan, safe_stem
from hostsim.authoring.marking.scan import usual_width
from hostsim.drive.compiler import check_texts
from hostsim.errors import BadInput
from hostsim.files.board import SHIPPED, board_path
from hostsim.files.board.model import BoardFile
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.files.toml_file import read_text, read_toml
from hostsim.studio._fields import typed_value
from hostsim.studio._pictures import LIMITS, MOST_SCAN, picture_of, pictures_in
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio._schema import description_of

routes = Routes()

_KEYS = description_of(BoardFile).keys


@routes.page("/begin", needs_game=False)
def page(call: Call) -> dict[str, Any]:
    snapshot, way = call.studio.folder.look(), call.text("way")
    games = {
        name: snapshot.get(Address(name) / "title") or name for name in call.studio.board_names
    }
    return {
        "way": way if way in ("scan", "shipped", "blank", "folder") else "folder" * bool(games),
        "like": call.text("like") if call.text("like") in SHIPPED else "",
        "shipped": _shipped(),
        "games": games,
        "pictures": pictures_in(call),
        "limits": LIMITS,
        "keys": _KEYS,
    }


@cache
def _shipped() -> dict[str, BoardFile]:
    return {name: BoardFile.model_validate(read_toml(board_path(name))) for name in SHIPPED}


@routes.upload("/begin/scan", MOST_SCAN)
@routes.action("/begin/scan")
def scan(call: Call) -> Reply:
    like = _shipped_name(call, "like") if call.text("like") else ""
    picture = picture_of(call)
    stem = safe_stem(picture.stem)
    text = with_value(board_for_a_scan(stem, like), ("sheet", "image"), picture.name)
    return _begun(call, stem, with_value(text, ("sheet", "width"), usual_width(picture)))


@routes.action("/begin/shipped")
def shipped(call: Call) -> Reply:
    name = _shipped_name(call, "name")
    return _begun(call, f"our-{name}", read_text(board_path(name)))


@routes.action("/begin/blank")
def blank(call: Call) -> Reply:
    title, most = " ".join(plain(call.text("title")).split()), _KEYS["title"].schema["maxLength"]
    if not 0 < len(title) <= most:
        raise BadInput(f"Give your game a title of at most {most} letters. This has {len(title)}.")
    try:
        board = BoardFile.model_validate({"format": 1, "title": title, "last": 2})
        check_texts(Contents(TableFile(), [board], ["en"], []))
    except BadInput as fault:
        raise BadInput(beside_it(str(fault).partition("title: ")[2])) from None
    last = typed_value(_KEYS["last"], [call.text("last")])
    assert isinstance(last, int)
    return _begun(call, safe_stem(title), blank_board(title, last))


@routes.action("/begin/open")
def open_game(call: Call) -> Reply:
    if (name := call.text("name")) not in call.studio.board_names:
        raise BadInput(f"There is no game called {name:.80} in this folder.")
    call.studio.board_name = name
    return Reply(go="/board")


def _shipped_name(call: Call, key: str) -> str:
    if call.text(key) not in SHIPPED:
        raise BadInput("Choose one of the games that are shown.")
    return call.text(key)


def _begun(call: Call, stem: str, text: str) -> Reply:
    with call.change("beginning a new game") as change:
        name = add_game(change, stem, text)
    call.studio.board_name = name
    return Reply(go="/board")
