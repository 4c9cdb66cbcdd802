"""The languages that an exhibit speaks, and the word file of each."""

from hostsim.authoring.catalogue.entries import dotted
from hostsim.authoring.editing import toml_text
from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit, files_of_kind
from hostsim.authoring.editing.keys import as_list
from hostsim.authoring.translating.codes import english_name, name_for_menu
from hostsim.authoring.translating.lenient import board_key, word_file, word_files
from hostsim.errors import BadInput
from hostsim.files.board import SHIPPED
from hostsim.files.table import MAX_LANGUAGES
from hostsim.files.words import WordFile


def spoken(exhibit: Exhibit) -> list[str]:
    """The one that the table starts in comes first."""
    return exhibit.table.spoken(file.language for file in word_files(exhibit).values())


def names_in(exhibit: Exhibit, language: str) -> list[str]:
    """Of the table's word files in `language`, or else of the one that it would be given."""
    if named := [name for name, file in word_files(exhibit).items() if file.language == language]:
        return named
    ours = board_key(exhibit)[1]
    for name in files_of_kind(exhibit.snapshot, WordFile):  # one that was removed from the table
        file = word_file(exhibit, name)
        is_ours = file and ours in file.boards and file.boards.keys() <= {ours, *SHIPPED}
        if file and is_ours and file.language == language:
            return [name]
    return [exhibit.snapshot.free_name(f"{exhibit.board_path.stem}-{language}", ".toml")]


def add_language(change: Change, exhibit: Exhibit, language: str) -> None:
    """The table keeps those that it had."""
    languages = list(dict.fromkeys([*spoken(exhibit), language]))
    if len(languages) > MAX_LANGUAGES:
        raise BadInput(f"A table speaks at most {MAX_LANGUAGES} languages. Remove one first.")
    provide_file(change, exhibit, language)
    if language not in spoken(exhibit):
        change.set(exhibit.table_at / "languages", _listed(exhibit, languages))


def provide_file(change: Change, exhibit: Exhibit, language: str) -> None:
    """Begins a word file in `language`, and names it in the table's, as far as that is needed."""
    name, words = names_in(exhibit, language)[-1], exhibit.table_at / "words"
    if not change.text(name):
        change.write(name, _begun(exhibit, language))
    if name not in exhibit.word_names and name not in as_list(change.get(words)):
        change.set(words, [*as_list(change.get(words)), name])


def remove_language(change: Change, exhibit: Exhibit, language: str) -> None:
    """Its word file stays in the folder, and serves again if the language is added again."""
    if language == exhibit.table.language:
        raise BadInput(
            f"The table starts in {english_name(language)}, so that cannot be removed. "
            "Choose another language for it to start in first, under Make."
        )
    words, names = exhibit.table_at / "words", names_in(exhibit, language)
    kept = [
        typed
        for typed in as_list(change.get(words))
        if exhibit.folder.name_of(str(typed).strip().replace("\\", "/")) not in names
    ]
    if kept != as_list(change.get(words)):
        change.set(words, kept or None)
    others = [each for each in spoken(exhibit) if each != language]
    change.set(exhibit.table_at / "languages", _listed(exhibit, others))


def _listed(exhibit: Exhibit, languages: list[str]) -> list[str]:
    """In the order that the file has them."""
    before = exhibit.table.languages or []
    return list(dict.fromkeys([*(each for each in before if each in languages), *languages]))


def _begun(exhibit: Exhibit, language: str) -> str:
    """Its heading for the board is what tells it from a table file."""
    text = f'format = 1\nlanguage = "{language}"\n'
    if name := name_for_menu(language):
        text = toml_text.with_value(text, ("choices", "language_name"), name)
    return f"{text}\n[{dotted(*board_key(exhibit))}]\n"
