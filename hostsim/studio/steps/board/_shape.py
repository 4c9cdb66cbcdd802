"""The keys that decide how large a board is. The table and the finish follow each change."""

from hostsim.authoring.editing.exhibit import leniently
from hostsim.authoring.marking import length
from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.studio._fields import typed_value
from hostsim.studio._forms import Forms
from hostsim.studio._routes import Call, Reply, Routes

routes = Routes()


@routes.action("/board/shape")
def shape(call: Call) -> None:
    """Takes what `/edit` takes."""
    exhibit, board = call.exhibit, call.exhibit.board_at
    last, start, track = board / "last", board / "start", board / "sheet" / "track"
    at = {each.text: each for each in (last, start, track, exhibit.table_at / "track")}.get(
        call.text("at")
    )
    texts = call.sent.get("texts")
    if not at or not (key := Forms(exhibit).key(at)) or not isinstance(texts, list):
        raise BadInput("That belongs to another game than the one that is open now.")
    value = typed_value(key, list(map(str, texts)))
    with call.change(f"the change to “{key.label}”", run=at) as change:
        if at == last and isinstance(value, int):
            length.set_last(change, exhibit, value)
        else:
            change.set(at, value)
        now = leniently(BoardFile, change.get(board)) or exhibit.board
        if not now.scan:
            shown = change.get(exhibit.table_at / "track") or now.sheet.track
            length.fit_table(change, exhibit, now, str(shown).lower())
        elif at == start:
            length.follow_marks(change, exhibit, now.start + len(now.sheet.centres) - 1)


@routes.action("/board/end")
def end_here(call: Call) -> Reply:
    """For a print that is shorter than its rules."""
    exhibit = call.exhibit
    if (last := exhibit.board.start + len(exhibit.board.sheet.centres) - 1) < 2:
        raise BadInput("Mark at least as far as square 2.")
    with call.change(f"ending the track at {last}") as change:
        length.set_last(change, exhibit, last)
    return Reply(f"The finish is now square {last}.")


@routes.action("/board/trim")
def trim(call: Call) -> Reply:
    with call.change("removing the rules beyond the end") as change:
        length.remove_stranded(change, call.exhibit)
    return Reply("Removed. Undo brings them back.")
