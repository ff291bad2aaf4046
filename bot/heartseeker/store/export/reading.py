"""Reading an export, and checking all of it before anything is changed."""

import asyncio
import codecs
import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, dropwhile
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from heartseeker.content.catalogue import Pack
from heartseeker.content.packs.references import broken_references
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.admin.packs import catalogue_of
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import Entry
from heartseeker.rules.validation.campaigns import campaign_adapter, faults_of_campaign
from heartseeker.rules.validation.events import faults_of_entry
from heartseeker.rules.validation.faults import Fault, faults_in
from heartseeker.store import journal
from heartseeker.store.export.format import (
    FORMAT,
    ID_CHECK,
    MOST_ENTRIES,
    VERSION,
    StoredFile,
    files_used,
    portable,
    require_files_fit,
    require_within,
)
from heartseeker.store.export.packing import unpack
from heartseeker.store.export.respelling import respell_keys
from heartseeker.store.export.scanning import Scanner
from heartseeker.store.export.spool import Spool
from heartseeker.store.upgrades.campaigns import CampaignUpgrade, Json

T = TypeVar("T")

MOST_FAULTS_LISTED = 8
_PARTS = ("format", "version", "id_check", "campaign", "restricted_channels", "files", "journal")
_NOT_AN_EXPORT = "That is not a Heartseeker export. Attach the file that /campaign export made."


@dataclass(slots=True)
class Export:
    campaign: Campaign = field(init=False)
    restricted_channels: set[int] = field(default_factory=set)
    files: dict[str, bytes] = field(default_factory=dict)
    entries: Spool[journal.EntryRow] = field(default_factory=Spool)
    last_entry_at: float | None = None


async def read_export(upload: bytes) -> Export:
    return await asyncio.to_thread(lambda: _Reader(_scanner_of(upload)).read())


def _scanner_of(upload: bytes) -> Scanner:
    chunks = dropwhile(str.isspace, _decoded(unpack(upload)))
    first = next(chunks, "")
    if not first.lstrip().startswith("{"):
        raise Refusal(_NOT_AN_EXPORT)
    return Scanner(chain([first], chunks))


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
        # These wait as text until the version is known, which an editor may have sorted last.
        self._campaign = b""
        self._entries = Spool[bytes]()
        self._upgrade: CampaignUpgrade | None = None

    def read(self) -> Export:
        missing = list(_PARTS)
        for name in self._scanner.members():
            if name in missing:
                missing.remove(name)
                self._read_part(name)
            elif len(missing) == len(_PARTS):
                raise Refusal(_NOT_AN_EXPORT)
            else:
                raise self._scanner.damaged(f"{quoted(ascii(name)[1:-1])} does not belong here")
        if "format" in missing:
            raise Refusal(_NOT_AN_EXPORT)
        self._note("", [(name, "is missing") for name in missing])
        if not self._faults:
            self._parse_journal()
            self._parse_campaign()
        if not self._faults:
            self._check_campaign()
        if self._faults:
            raise self._refusal()
        return self._export

    def _read_part(self, name: str) -> None:
        if name == "journal":
            self._read_journal()
        elif name == "files":
            self._read_files()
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

    def _read_journal(self) -> None:
        for text in self._scanner.items():
            self._entries.append(text)
            require_within("journal entries", len(self._entries), MOST_ENTRIES)

    def _parse_journal(self) -> None:
        adapter, export, previous = TypeAdapter(Entry), self._export, 0
        upgrade = self._upgrade.entry if self._upgrade else None
        for count, text in enumerate(self._entries, start=1):
            place = f"journal entry {count}"
            if entry := self._parse(adapter, text, place, upgrade):
                self._note(place, faults_of_entry(entry, previous))
                export.entries.append(journal.to_row(entry))
                previous, export.last_entry_at = entry.number, entry.at

    def _parse_campaign(self) -> None:
        upgrade = self._upgrade.state if self._upgrade else None
        if campaign := self._parse(campaign_adapter(), self._campaign, "campaign", upgrade):
            self._export.campaign = portable(campaign)

    def _read_files(self) -> None:
        adapter, sizes = TypeAdapter(StoredFile), {}
        for count, text in enumerate(self._scanner.items(), start=1):
            if file := self._parse(adapter, text, f"file {count}"):
                if file.digest != hashlib.sha256(file.content).hexdigest():
                    self._note(f"file {count}", [("content", "does not match its digest")])
                self._export.files[file.digest] = file.content
                sizes[file.digest] = len(file.content)
                require_files_fit(sizes, [])

    def _check_campaign(self) -> None:
        campaign, files = self._export.campaign, self._export.files
        absent = files_used(campaign) - files.keys()
        self._note("files", [(quoted(digest), "is used, but missing") for digest in sorted(absent)])
        require_files_fit(
            {digest: len(file) for digest, file in files.items()}, campaign.world.packs
        )
        names = {pack.digest: pack.name for pack in campaign.world.packs if not self._faults}
        packs = {
            digest: pack
            for digest, name in names.items()
            if (pack := self._read_pack(name, files[digest]))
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
            self._note(place, faults_in(error))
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
