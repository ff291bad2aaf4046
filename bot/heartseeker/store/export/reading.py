"""Reading an export, and checking all of it before anything is changed."""

import asyncio
import codecs
import hashlib
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from heartseeker.content.catalogue import Pack
from heartseeker.content.packs.references import broken_references
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.admin.packs import catalogue_of
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import Entry
from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.rules.validation.events import faults_of_entry
from heartseeker.rules.validation.faults import Fault, in_range
from heartseeker.store import journal
from heartseeker.store.export.format import (
    FORMAT,
    ID_CHECK,
    VERSION,
    StoredFile,
    campaign_adapter,
    files_used,
    portable,
)
from heartseeker.store.export.packing import MEGABYTE, unpack
from heartseeker.store.export.respelling import respell_keys
from heartseeker.store.export.scanning import Scanner
from heartseeker.store.pacing import Pace
from heartseeker.store.upgrades.campaigns import CampaignUpgrade, Json

T = TypeVar("T")

MOST_ENTRIES = 1_000_000
MOST_FILES = 2000
MOST_PACK_BYTES = 64 * MEGABYTE
MOST_FAULTS_LISTED = 8
_PARTS = ("format", "version", "id_check", "campaign", "restricted_channels", "files", "journal")
_NOT_AN_EXPORT = "That is not a Heartseeker export. Attach the file that /campaign export made."


@dataclass(slots=True)
class Export:
    campaign: Campaign = field(init=False)
    restricted_channels: set[int] = field(default_factory=set)
    files: dict[str, bytes] = field(default_factory=dict)
    entries: list[journal.EntryRow] = field(default_factory=list)


async def read_export(upload: bytes) -> Export:
    return await _Reader(Scanner(_decoded(unpack(upload)))).read()


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken for accents that an editor saved as "ANSI"."""
    if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
        return error.object[error.start : error.end].decode("cp1252"), error.end
    raise error


codecs.register_error("windows-text", _as_windows_text)


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks, b"")
    encoding = json.detect_encoding(first)
    try:
        yield from codecs.iterdecode(chain([first], chunks), encoding, "windows-text")
    except UnicodeError:
        raise Refusal("That file is not text. If you edited it, save it as UTF-8.") from None


class _Reader:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._export = Export()
        self._faults: list[str] = []
        self._pace = Pace()
        # These wait as text until the version is known, which an editor may have sorted last.
        self._campaign = ""
        self._entries: deque[str] = deque()
        self._upgrade: CampaignUpgrade | None = None

    async def read(self) -> Export:
        if self._scanner.next_mark() != "{":
            raise Refusal(_NOT_AN_EXPORT)
        missing = list(_PARTS)
        for name in self._scanner.members():
            if name in missing:
                missing.remove(name)
                await self._read_part(name)
            elif len(missing) == len(_PARTS):
                raise Refusal(_NOT_AN_EXPORT)
            else:
                raise self._scanner.damaged(f"{quoted(ascii(name)[1:-1])} does not belong here")
        if self._scanner.next_mark():
            raise self._scanner.damaged("more follows the end of the export")
        if "format" in missing:
            raise Refusal(_NOT_AN_EXPORT)
        self._note("", [(name, "is missing") for name in missing])
        if not self._faults:
            await self._parse_journal()
            self._parse_campaign()
        if not self._faults:
            await self._check_campaign()
        if self._faults:
            raise self._refusal()
        return self._export

    async def _read_part(self, name: str) -> None:
        if name == "journal":
            await self._read_journal()
        elif name == "files":
            await self._read_files()
        elif name == "campaign":
            self._campaign = self._scanner.value()
        elif name == "restricted_channels":
            channels = self._parse(TypeAdapter(set[int]), self._scanner.value(), name)
            self._export.restricted_channels = channels or set()
        elif name == "id_check":
            if json.loads(self._scanner.value()) != ID_CHECK:
                raise Refusal(
                    "A program has rounded that file's long numbers, so its Discord ids are wrong. "
                    "Use the export as it came, or edit it in a plain text editor."
                )
        elif name == "format":
            if json.loads(self._scanner.value()) != FORMAT:
                raise Refusal(_NOT_AN_EXPORT)
        elif (version := self._parse(TypeAdapter(int), self._scanner.value(), name)) is not None:
            if version > VERSION:
                raise Refusal(
                    f"That export is in a newer version of the format than this bot's, {VERSION}. "
                    "Ask whoever hosts it to update it."
                )
            if version < 1:
                self._note("", [(name, "expected 1 or more")])
            self._upgrade = CampaignUpgrade() if version == 1 else None

    async def _read_journal(self) -> None:
        for count, text in enumerate(self._scanner.items(), start=1):
            if count > MOST_ENTRIES:
                raise Refusal(f"That journal has over {MOST_ENTRIES:,} entries, the limit.")
            self._entries.append(text)
            await self._pace.keep()

    async def _parse_journal(self) -> None:
        adapter, entries = TypeAdapter(Entry), self._export.entries
        upgrade = self._upgrade.entry if self._upgrade else None
        for count in range(1, len(self._entries) + 1):
            place = f"journal entry {count}"
            if entry := self._parse(adapter, self._entries.popleft(), place, upgrade):
                previous = entries[-1][0] if entries else 0
                self._note(place, faults_of_entry(entry, previous))
                entries.append(journal.to_row(entry))
            await self._pace.keep()

    def _parse_campaign(self) -> None:
        upgrade = self._upgrade.state if self._upgrade else None
        if campaign := self._parse(campaign_adapter(), self._campaign, "campaign", upgrade):
            self._export.campaign = portable(campaign)

    async def _read_files(self) -> None:
        adapter = TypeAdapter(StoredFile)
        for count, text in enumerate(self._scanner.items(), start=1):
            if count > MOST_FILES:
                raise Refusal(f"That export holds over {MOST_FILES:,} files, the limit.")
            if file := self._parse(adapter, text, f"file {count}"):
                if file.digest != hashlib.sha256(file.content).hexdigest():
                    self._note(f"file {count}", [("content", "does not match its digest")])
                self._export.files[file.digest] = file.content
            await self._pace.keep()

    async def _check_campaign(self) -> None:
        campaign, files = self._export.campaign, self._export.files
        absent = files_used(campaign) - files.keys()
        self._note("files", [(quoted(digest), "is used, but missing") for digest in sorted(absent)])
        self._note("world", in_range("how many packs", len(campaign.world.packs), 0, MOST_FILES))
        pack_bytes = sum(len(files.get(pack.digest, b"")) for pack in campaign.world.packs)
        self._note("world", in_range("bytes of packs", pack_bytes, 0, MOST_PACK_BYTES))
        names = {pack.digest: pack.name for pack in campaign.world.packs if not self._faults}
        packs = {
            digest: pack
            for digest, name in names.items()
            if (pack := await asyncio.to_thread(self._read_pack, name, files[digest]))
        }
        if not self._faults:
            catalogue = catalogue_of(campaign.world.packs, packs)
            respell_keys(campaign, catalogue)
            self._note("", faults_of_campaign(campaign, catalogue))

    def _read_pack(self, name: str, content: bytes) -> Pack | None:
        place = f"pack {quoted(name)}"
        if pack := self._parse(TypeAdapter(Pack), content, place):
            broken = broken_references(pack.model_dump(mode="json"), [])
            self._note(place, ((".".join(map(str, keys)), fault) for keys, fault in broken))
        return pack

    def _parse(
        self,
        adapter: TypeAdapter[T],
        text: str | bytes,
        place: str,
        upgrade: Callable[[Json], Json] | None = None,
    ) -> T | None:
        try:
            text = json.dumps(upgrade(json.loads(text))) if upgrade else text
            return adapter.validate_json(text, extra="forbid")
        except ValidationError as error:
            self._note(place, map(_fault, error.errors(include_input=False, include_url=False)))
        except KeyError as error:
            self._note(place, [("", f"{quoted(str(error.args[0]))} is missing or unknown")])
        except (TypeError, ValueError, AttributeError, IndexError, OverflowError):
            self._note(place, [("", "holds a value of the wrong kind for version 1")])
        return None

    def _note(self, within: str, faults: Iterable[Fault]) -> None:
        for place, problem in faults:
            self._faults.append(f"{', '.join(filter(None, [within, place]))}: {problem}")
            if len(self._faults) > MOST_FAULTS_LISTED:
                self._faults[-1] = "and more."
                raise self._refusal()

    def _refusal(self) -> Refusal:
        return Refusal(
            "\n".join(["That export is damaged, so nothing has changed.", *self._faults])
        )


def _fault(error: Any) -> Fault:
    place = ".".join(str(step)[:30] for step in error["loc"])
    wording = {
        "missing": "is missing",
        "extra_forbidden": "is not part of the format",
        "unexpected_keyword_argument": "is not part of the format",
    }
    problem = (
        error["msg"]
        .removeprefix("Value error, ")
        .replace("Input should be", "expected")
        .replace("a valid ", "a ")
    )
    return place, wording.get(error["type"], problem.replace("a integer", "a whole number")[:100])
