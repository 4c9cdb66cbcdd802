"""A phrasebook that spares a visitor English where a translation lacks a text."""

from collections.abc import Sequence

from hostsim.files._phrasebook import Phrasebook
from hostsim.files.board_file import BoardFile
from hostsim.files.words import WordFile, shipped_words


class SparingPhrasebook(Phrasebook):
    """A translation made for the first release has only the display's texts."""

    def __init__(
        self, board: BoardFile, language: str = "en", own_files: Sequence[WordFile] = ()
    ) -> None:
        super().__init__(board, language, own_files)
        self.translated = {
            key: text
            for file in (*shipped_words().values(), *own_files)
            if file.language == language
            for key, text in file.wording().items()
        }

    def say_or(self, stand_in: str, key: str, **slots: object) -> str:
        """`stand_in` takes the place of a text that would be in English."""
        return self.say(key, **slots) if key in self.translated else stand_in
