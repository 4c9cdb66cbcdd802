"""Which of a language's texts are on the page, and the links to the others."""

from dataclasses import dataclass, replace
from functools import cached_property

from hostsim.authoring.translating.boxes import Listed
from hostsim.studio._pages import link
from hostsim.studio._translation_names import OWN_GROUPS, PATH, STANDARD_GROUPS, group_of, label_of

PAGE = 20  # texts


@dataclass(frozen=True)
class Listing:
    """A text is known by its place in `entries`."""

    entries: list[Listed]
    language: str
    group: str = ""
    find: str = ""  # among all the groups
    only_left: bool = False
    start: int = 0
    pinned: tuple[int, ...] = ()  # so that a text does not leave the page as it is translated

    @cached_property
    def matching(self) -> list[int]:
        return [n for n, each in enumerate(self.entries) if n in self.pinned or self._has(each)]

    @cached_property
    def shown(self) -> list[int]:
        pinned = [n for n in self.matching if n in self.pinned]
        return pinned or [n for n in self.matching if n >= self.start][:PAGE]

    @property
    def link(self) -> str:
        pinned = "-".join(map(str, self.shown)) if self.only_left or self.find else ""
        query = {"group": self.group, "find": self.find, "left": self.only_left or None}
        return link(PATH, language=self.language, **query, start=self.start or None, rows=pinned)

    def of_group(self, group: str) -> "Listing":
        return replace(self, group=group, find="", start=0, pinned=())

    def toggled(self) -> "Listing":
        return replace(self, only_left=not self.only_left, start=0, pinned=())

    def earlier(self) -> "Listing | None":
        before = [n for n in self.matching if n < min(self.shown, default=self.start)]
        return replace(self, start=before[-PAGE:][0], pinned=()) if before else None

    def later(self) -> "Listing | None":
        """The next page, or else the next group that has anything to show."""
        if after := [n for n in self.matching if self.shown and n > self.shown[-1]]:
            return replace(self, start=after[0], pinned=())
        groups = [*OWN_GROUPS, *STANDARD_GROUPS]
        others = [] if self.find else map(self.of_group, groups[groups.index(self.group) + 1 :])
        return next((other for other in others if other.matching), None)

    def holding(self, listed: Listed) -> "Listing":
        whole = Listing(self.entries, self.language, group_of(listed))
        place = whole.matching.index(self.entries.index(listed))
        return replace(whole, start=whole.matching[place - place % PAGE])

    def left_by_group(self) -> dict[str, int]:
        """Of the groups that have any texts."""
        left: dict[str, int] = {}
        for each in self.entries:
            left[group_of(each)] = left.get(group_of(each), 0) + each.is_left
        return left

    def _has(self, listed: Listed) -> bool:
        if self.only_left and not listed.is_left:
            return False
        if not self.find:
            return group_of(listed) == self.group
        texts = label_of(listed), *(text for b in listed.boxes for text in (b.original, b.text))
        return any(self.find.casefold() in text.replace("~", " ").casefold() for text in texts)
