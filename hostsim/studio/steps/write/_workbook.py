"""A language's texts go out to a translator as a workbook, and come back."""

from urllib.parse import quote

from starlette.responses import Response

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.translating.codes import english_name
from hostsim.authoring.translating.languages import names_in, provide_file
from hostsim.authoring.translating.lenient import word_files, worded_board
from hostsim.authoring.translating.translation import has_sound_board
from hostsim.authoring.translating.word_list import WordList
from hostsim.authoring.workbook.reading import MOST_BYTES
from hostsim.authoring.workbook.taking import take_workbook
from hostsim.authoring.workbook.writing import workbook_of
from hostsim.errors import BadInput
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio._translation_names import PATH
from hostsim.studio.steps.write._translate import language_in

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

routes = Routes()


@routes.resource(f"{PATH}/workbook")
def download(call: Call) -> Response:
    exhibit, language = call.exhibit, language_in(call)
    content = workbook_of(_word_list(exhibit, language, with_shipped=bool(call.text("all"))))
    name = quote(f"{exhibit.board_path.stem}-{language}.xlsx")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(content, media_type=_XLSX, headers=headers | {"Cache-Control": "no-store"})


@routes.upload(f"{PATH}/take", MOST_BYTES)
def take(call: Call) -> Reply:
    exhibit, language = call.exhibit, language_in(call)
    taken = take_workbook(call.sent["upload"], call.text("name"), _word_list(exhibit, language))
    if taken.count:
        with call.change(f"taking the {english_name(language)} workbook") as change:
            provide_file(change, exhibit, language)
            change.write(names_in(exhibit, language)[-1], taken.text)
    return Reply("\n".join([f"{taken.summary}.", *taken.faults]), kept={} if taken.faults else None)


def _word_list(exhibit: Exhibit, language: str, with_shipped: bool = False) -> WordList:
    if not has_sound_board(exhibit):
        raise BadInput("The game has mistakes. Put those right first, and then try again.")
    name = names_in(exhibit, language)[-1]
    others = [file for each, file in word_files(exhibit).items() if each != name]
    path, boards = exhibit.folder.path / name, [worded_board(exhibit)]
    return WordList(language, exhibit.table, boards, others, path, with_shipped)
