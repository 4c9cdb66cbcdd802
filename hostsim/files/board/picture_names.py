"""What a square's `picture` key may say. A test holds this to what the sheet can draw."""

from collections.abc import Collection

PICTURE_NAMES = (
    "ale-house", "archways", "audacity", "back", "balls", "bridewell", "bridge",
    "cards-choice", "cards-fortune", "cards-question", "charity",
    "chastity", "cheat", "cruelty", "cup", "death", "dice-11", "dice-26", "dice-9", "dissipation",
    "drunkard", "flag", "folly", "forward", "gate", "generosity", "goal", "goose-swimming",
    "goose-walking", "gratitude", "hold", "honesty", "humanity", "humility", "idleness",
    "immodesty", "industry", "ingratitude", "inn", "justice", "leaps", "liar", "mansion", "maze",
    "newgate", "out", "passion", "pay", "perjurer", "piety", "pillory", "poverty", "prison",
    "prison-house", "prudence", "receive", "robber", "ruin", "sincerity", "sobriety", "star",
    "start", "stocks", "sundial", "truth", "wait", "water", "well", "whipping-post",
)  # fmt: skip

# The sheet adds its own table here once it is loaded, since a program may put more pictures in it.
KNOWN_PICTURES: list[Collection[str]] = [PICTURE_NAMES]


def known_pictures() -> list[str]:
    return sorted({name for names in KNOWN_PICTURES for name in names})
