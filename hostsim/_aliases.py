"""Where each released name has gone. Importing `hostsim` makes every old path here work.

The left of a row is a path as released, even if its module or class has moved too. The right is
the path today. Nothing in this project may use the left.
"""

# Whole modules.
MODULES: dict[str, str] = {
    "hostsim.drive.board_checks": "hostsim.files.board_checks",
    "hostsim.drive.board_file": "hostsim.files.board_file",
    "hostsim.drive.boards": "hostsim.files.boards",
    "hostsim.drive.endings": "hostsim.files.endings",
    "hostsim.drive.layout": "hostsim.files.grid",
    "hostsim.drive.schema": "hostsim.files.schema",
    "hostsim.drive.table_file": "hostsim.files.table_file",
    "hostsim.drive.tables": "hostsim.files.tables",
    "hostsim.drive.toml_file": "hostsim.files.toml_file",
    "hostsim.drive.words": "hostsim.files.words",
}

# Functions, classes and constants that left their module: "old.module.name": "new.module.name".
NAMES: dict[str, str] = {}

# Methods and attributes that left their class for one of its parts. A row gives the attribute that
# holds the part, and the member there: "old.module.Class.name": ("part", "new.module.Part.name").
# With "" for the part, the member was only renamed.
MEMBERS: dict[str, tuple[str, str]] = {}
