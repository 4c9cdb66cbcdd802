"""Where each released name has gone. Every old path here works on a desktop.

The left of a row is a path as released, even if its module or class has moved too. The right is
the path today. Nothing in this project may use the left.
"""

_RETIRED = "gooselight_aliases._retired"
_TABLE = "gooselight.table.table.Table"

# Whole modules.
MODULES: dict[str, str] = {
    "gooselight.table.main": "gooselight.main",
    "gooselight.table.attract": "gooselight.modes.attract",
    "gooselight.table.choose": "gooselight.modes.choose",
    "gooselight.table.exhibit": "gooselight.modes.exhibit",
    "gooselight.table.home": "gooselight.modes.home",
    "gooselight.table.menu": "gooselight.modes.menu",
    "gooselight.table.play": "gooselight.modes.play",
    "gooselight.table.selftest": "gooselight.modes.selftest",
    "gooselight.table.setup": "gooselight.modes.setup",
    "gooselight.table.staff": "gooselight.modes.staff",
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
NAMES: dict[str, str] = {
    "gooselight.drive.read_into": f"{_RETIRED}.read_into",
    "gooselight.show.font.SEPARATOR": f"{_RETIRED}.SEPARATOR",
    "gooselight.show.story.Story": "gooselight.show.result.Story",
    "gooselight.table.main.run": f"{_RETIRED}.run",
    "gooselight.table.menu.HomePlay": "gooselight.modes.home.HomePlay",
    "gooselight.table.settings.settings": "gooselight.modes.settings.settings",
    "gooselight.table.settings.test_the_table": "gooselight.modes.settings.test_the_table",
    "gooselight.table.table.Interruption": "gooselight.table.keys.Interruption",
    "hostsim.drive.compiler.KEYS": "gooselight.drive.BUTTON_NAMES",
}

# Methods and attributes that left their class for one of its parts. A row gives the attribute that
# holds the part, and the member there: "old.module.Class.name": ("part", "new.module.Part.name").
# With "" for the part, the member was only renamed. With None, it is kept here and nowhere else.
MEMBERS: dict[str, tuple[str | None, str]] = {
    "gooselight.show.screen.Screen.page": (None, f"{_RETIRED}.Screen.page"),
    "gooselight.table.menu.HomePlay.undo": (None, f"{_RETIRED}.HomePlay.undo"),
    "gooselight.table.menu.HomePlay.explain": (None, f"{_RETIRED}.HomePlay.explain"),
    "gooselight.table.menu.HomePlay.standings": (None, f"{_RETIRED}.HomePlay.standings"),
    "gooselight.table.play.Play.first_die": (None, f"{_RETIRED}.Play.first_die"),
    f"{_TABLE}.step": (None, f"{_RETIRED}.Table.step"),
    f"{_TABLE}.save_settings": ("settings", "gooselight.table.settings.Settings.save"),
    f"{_TABLE}.brightness": ("settings", "gooselight.table.settings.Settings.brightness"),
    f"{_TABLE}.sound": ("settings", "gooselight.table.settings.Settings.sound"),
    f"{_TABLE}.still": ("settings", "gooselight.table.settings.Settings.still"),
    f"{_TABLE}.language": ("settings", "gooselight.table.settings.Settings.language"),
    f"{_TABLE}.load_board": ("shelf", "gooselight.table.shelf.Shelf.load_board"),
    f"{_TABLE}.speak": ("shelf", "gooselight.table.shelf.Shelf.speak"),
    f"{_TABLE}.next_language": ("shelf", "gooselight.table.shelf.Shelf.next_language"),
    f"{_TABLE}.language_hint": ("shelf", "gooselight.table.shelf.Shelf.language_hint"),
    f"{_TABLE}.pause": ("keys", "gooselight.table.keys.Keys.pause"),
    f"{_TABLE}.ask": ("keys", "gooselight.table.keys.Keys.ask"),
    f"{_TABLE}.idle_ms": ("keys", "gooselight.table.keys.Keys.idle_ms"),
    f"{_TABLE}.end_idleness": ("keys", "gooselight.table.keys.Keys.end_idleness"),
    f"{_TABLE}.in_service": ("keys", "gooselight.table.keys.Keys.in_service"),
    f"{_TABLE}.wants_a_person": ("keys", "gooselight.table.keys.Keys.wants_a_person"),
    f"{_TABLE}.ready": ("status", "gooselight.table.status.Status.ready"),
    f"{_TABLE}.settled": ("status", "gooselight.table.status.Status.settled"),
    f"{_TABLE}.match": ("status", "gooselight.table.status.Status.match"),
    f"{_TABLE}.board_number": ("status", "gooselight.table.status.Status.board_number"),
    f"{_TABLE}.house_rules": ("status", "gooselight.table.status.Status.house_rules"),
    f"{_TABLE}.minutes": (None, f"{_RETIRED}.Table.minutes"),
}
