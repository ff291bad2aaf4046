"""The coloured boxes that a message is made of."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

MOST_IN_DESCRIPTION = 4096
MOST_IN_EMBEDS = 6000

Tone = Literal["story", "fight", "question", "dice", "records", "refusal"]
"""The kind of message. `records` is for sheets, money, gear and settings."""
COLOURS: dict[Tone, int] = {
    "story": 0xB0365B,
    "fight": 0xD9622B,
    "question": 0xD9A62B,
    "dice": 0x4A7FC1,
    "records": 0x3F9070,
    "refusal": 0x80848E,
}


class Field(NamedTuple):
    name: str
    value: str


@dataclass(slots=True)
class Embed:
    description: str
    title: str | None = None
    tone: Tone = "story"
    footer: str = ""
    author: str = ""
    image: str = ""
    thumbnail: str = ""
    fields: tuple[Field, ...] = ()

    def __len__(self) -> int:
        """The characters that count towards `MOST_IN_EMBEDS`."""
        in_fields = sum(len(name) + len(value) for name, value in self.fields)
        return (
            sum(map(len, (self.description, self.title or "", self.footer, self.author)))
            + in_fields
        )

    def as_json(self) -> dict[str, Any]:
        embed: dict[str, Any] = {"color": COLOURS[self.tone]}
        if self.description:
            embed["description"] = self.description
        if self.title:
            embed["title"] = self.title
        if self.footer:
            embed["footer"] = {"text": self.footer}
        if self.author:
            embed["author"] = {"name": self.author}
        if self.image:
            embed["image"] = {"url": self.image}
        if self.thumbnail:
            embed["thumbnail"] = {"url": self.thumbnail}
        if self.fields:
            embed["fields"] = [each._asdict() | {"inline": False} for each in self.fields]
        return embed
