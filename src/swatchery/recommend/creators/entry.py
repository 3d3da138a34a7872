"""What an operator says about a creator: checked first, then merged with what is already kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from swatchery.errors import InputError
from swatchery.face.eyes.sight import Sighting
from swatchery.recommend.creators import records
from swatchery.recommend.creators.results import Tutorial
from swatchery.store.creators import CreatorFile, CreatorRow, TutorialRow

MOST_PHOTOS = 24
"""Of a creator's crops, the newest that are kept."""


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    name: str
    consent: str | None
    link: str | None
    tutorials: tuple[TutorialRow, ...]
    labels: dict[int, str]
    sample: bool = False

    @classmethod
    def checked(
        cls,
        name: str,
        consent: str | None,
        id: str | None = None,
        link: str | None = None,
        tutorials: Iterable[Tutorial] = (),
        labels: str | Iterable[str] = (),
    ) -> "Entry":
        name = records.checked_text(name, "creator's name")
        return cls(
            records.creator_id(records.checked_text(id or name, "id")),
            name,
            None if consent is None else records.checked_consent(consent),
            records.checked_link(link) if link else None,
            tuple(map(records.tutorial_row, tutorials)),
            records.checked_labels(labels),
        )

    def merged(self, seen: Sequence[Sighting], file: CreatorFile | None) -> CreatorFile:
        if file is None:
            if not seen:
                raise InputError(
                    f"{self.name} is not in the library yet; give a photo or a video, and consent."
                )
            file = CreatorFile(
                CreatorRow(self.id, self.name, None, "", "", self.sample, "", False, 0, "", b"", b"")
            )
        row = file.creator
        if seen and row.sample != self.sample:
            raise InputError(
                f"{self.name} already names a {'sample' if row.sample else 'creator'}; use another name."
            )
        labels = records.checked_labels(row.labels.split()) | self.labels
        row = replace(row, link=self.link or row.link, labels=" ".join(labels.values()))
        if self.consent and f"; {self.consent};" not in f"; {row.consent};":
            # Earlier consent still covers the earlier photos, so its record stays.
            consent = "; ".join(filter(None, (row.consent, self.consent)))
            row = replace(
                row, consent=consent, consent_recorded=datetime.now(UTC).isoformat(timespec="seconds")
            )
        eyes = list(dict.fromkeys([*file.eyes, *map(records.eyes_row, seen)]))[-MOST_PHOTOS:]
        tutorials = {each.link: each for each in (*file.tutorials, *self.tutorials)}
        merged = CreatorFile(row, eyes, list(tutorials.values()))
        return records.described(merged) if seen else merged
