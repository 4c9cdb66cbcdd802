"""Puts the commands' messages into the studio's terms, where there are no flags to give."""

import os
import re
from pathlib import Path

_IN_THE_STUDIO = {
    r"Choose another name, or delete it first|Move it away, or give -o a new folder"
    r"|Give -o a new folder|Name a folder, new or old|Give the name of a file": (
        "Move it away, and make it again"
    ),
    r"as this command wrote it": "as the studio made it",
    r"this command's": "the studio's",
    r"run the command again": "try again",
    r"Run the command again": "Try again",
    r",? or (name its (port|place) with|leave out) --(port|drive)( to have the Pico found)?": "",
    r"^Deploy\b": "Press “Put the game on the Pico”",
    r"Choose one with --port": "Choose one",
    r"If yours differ, add --table": "If yours differ, give them in the table's settings",
    r", with your --table if you have one|, and no --source": "",
    r"Run `gooselight deploy[^`]*`": "Press “Put the game on the Pico”",
    r"run `gooselight deploy[^`]*`": "press “Put the game on the Pico”",
    r"`gooselight deploy`": "“Put the game on the Pico”",
    r"^.*?: warning: ([\w.\[\]]+: )?": "",
}


def plainly(folder: Path, message: str) -> str:
    message = message.replace(f"{folder}{os.sep}", "")
    for pattern, words in _IN_THE_STUDIO.items():
        message = re.sub(pattern, words, message)
    return message
