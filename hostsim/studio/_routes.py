"""The four kinds of request that a step answers: a page, an action, an upload and a resource."""

import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NamedTuple, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.folder import Conflict, Editor
from hostsim.authoring.editing.keys import Address
from hostsim.errors import BadInput, collect_doubts
from hostsim.output import confined_to, new_draft
from hostsim.studio._pages import link, render
from hostsim.studio.state import Studio

MOST_SENT = 4_000_000  # bytes in one action: a whole file of 1 MB, with room for its escapes

_Handler = TypeVar("_Handler", bound=Callable[..., object])


class Reply(NamedTuple):
    """What the page does after an action, before it shows the files anew."""

    said: str = ""
    go: str = ""  # an address in the studio
    focus: str = ""  # an element's id
    kept: dict[str, str] | None = None  # what a form's boxes go on holding. `said` then stays too


class Call:
    """One request. `sent` has its query, the parts of its path, and an action's own values."""

    def __init__(self, request: Request, sent: Mapping[str, Any]) -> None:
        self.studio: Studio = request.app.state.studio
        self.sent = {**request.query_params, **request.path_params, **sent}
        self.editor = Editor(request.headers.get("tab", ""), request.headers.get("seen", ""))

    @property
    def exhibit(self) -> Exhibit:
        with self.studio.lock:
            if exhibit := self.studio.exhibit():
                return exhibit
        raise BadInput("There is no game here yet. Choose one under Begin.")

    @property
    def address(self) -> Address:
        """The one sent as `at`, which is a control's name."""
        try:
            return Address.read(self.text("at"))
        except (ValueError, TypeError):
            raise BadInput("That is not the address of anything in a file.") from None

    def text(self, name: str) -> str:
        return str(self.sent.get(name, ""))

    def number(self, name: str) -> int | None:
        with suppress(ValueError):
            return int(self.text(name))
        return None

    def change(self, label: str, run: object = None) -> AbstractContextManager[Change]:
        """`label` follows "Undo". Successive changes with the same `run` are undone as one."""
        exhibit = self.studio.exhibit()
        return self.studio.folder.change(label, self.editor, exhibit.blanks if exhibit else {}, run)


class Routes:
    """A handler may raise BadInput. All but a resource's run one at a time."""

    def __init__(self) -> None:
        self.all: list[Route] = []

    def page(self, path: str, needs_game: bool = True) -> Callable[[_Handler], _Handler]:
        """`/rules/game` is `rules-game.html`. Its handler returns that template's values."""

        def answer(handler: Callable[..., Any], call: Call) -> Response:
            exhibit = call.studio.exhibit()
            if needs_game and not exhibit:
                return RedirectResponse("/begin")
            if needs_game and exhibit and exhibit.unreadable:
                name = exhibit.unreadable[0].address.file
                return RedirectResponse(link("/file", name=name, then=path))
            pulse = call.studio.pulse()  # first, so that no news is missed
            try:
                template, values = path[1:].replace("/", "-"), handler(call)
                text = render(template, call.studio, exhibit, path, pulse, values)
            except BadInput as error:
                text = render("trouble", call.studio, exhibit, path, pulse, {"error": error})
            return HTMLResponse(text, headers={"Cache-Control": "no-store"})

        return self._registering(path, "GET", lambda each, asked: _run(answer, each, asked, {}))

    def resource(self, path: str) -> Callable[[_Handler], _Handler]:
        """Its handler returns a Response. Many may run at once, so it must change nothing."""

        def answer(handler: Callable[..., Any], call: Call) -> Any:  # noqa: ANN401
            return handler(call)

        return self._registering(
            path, "GET", lambda each, asked: _run(answer, each, asked, {}, is_alone=False)
        )

    def action(self, path: str) -> Callable[[_Handler], _Handler]:
        """Its handler returns a Reply, or nothing."""

        async def receive(handler: Callable[..., Any], request: Request) -> Response:
            if refusal := _size_refusal(request, MOST_SENT):
                return refusal
            with suppress(ValueError, RecursionError, ClientDisconnect):
                if isinstance(sent := await request.json(), dict):
                    return await _run(_replying, handler, request, sent)
            return _refusal("The request could not be read.", 400)

        return self._registering(path, "POST", receive)

    def upload(self, path: str, most: int) -> Callable[[_Handler], _Handler]:
        """As an action. `sent` has the file's `name`, and in `upload` the Path at which it waits,
        in the folder. The handler may rename it, or else it is deleted."""

        async def receive(handler: Callable[..., Any], request: Request) -> Response:
            if refusal := _size_refusal(request, most):
                return refusal
            waiting = new_draft(request.app.state.studio.folder.path)
            try:
                with waiting.open("xb") as file:
                    async for chunk in request.stream():
                        file.write(chunk)
                return await _run(_replying, handler, request, {"upload": waiting})
            except ClientDisconnect:
                return _refusal("The file did not all arrive.", 400)
            except OSError as error:
                return _refusal(f"The file cannot be written: {error.strerror}.", 507)
            finally:
                with suppress(OSError):
                    waiting.unlink()

        return self._registering(path, "PUT", receive)

    def _registering(
        self, path: str, method: str, receive: Callable[[Any, Request], Awaitable[Response]]
    ) -> Callable[[_Handler], _Handler]:
        def register(handler: _Handler) -> _Handler:
            async def endpoint(request: Request) -> Response:
                return await receive(handler, request)

            self.all.append(Route(path, endpoint, methods=[method]))
            return handler

        return register


async def _run(
    answer: Callable[[Any, Call], Response],
    handler: object,
    request: Request,
    sent: Mapping[str, Any],
    is_alone: bool = True,
) -> Response:
    def guarded() -> Response:
        call = Call(request, sent)
        with (
            call.studio.lock if is_alone else nullcontext(),
            confined_to(call.studio.bounds),
            collect_doubts(lambda doubt: None),  # a page shows them among its findings
        ):
            try:
                return answer(handler, call)
            except BadInput as error:
                return _refusal(str(error), 409 if isinstance(error, Conflict) else 422)
            except OSError as error:
                return _refusal(f"{error.filename or 'The disk'}: {error.strerror}.", 507)
            except Exception as error:
                traceback.print_exc()
                return _refusal(f"Gooselight has a fault: {error!r}. Your files are safe.", 500)

    return await run_in_threadpool(guarded)


def _replying(handler: Callable[[Call], Reply | None], call: Call) -> Response:
    return JSONResponse((handler(call) or Reply())._asdict())


def _size_refusal(request: Request, most: int) -> Response | None:
    """Before any of it is read. The server itself holds a request to the length that it states."""
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in request.headers:
        return _refusal("The request must state its length.", 411)
    if int(length) > most:
        return _refusal(f"That is larger than {most // 1_000_000} MB, the limit.", 413)
    return None


def _refusal(message: str, status: int) -> Response:
    return Response(message.encode(errors="replace"), status, media_type="text/plain")
