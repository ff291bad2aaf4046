"""What an author wrote, with its own formatting, made safe to put in a message.

It never hides a link's address, and no mark in it reaches the text around it. Mentions stay,
and are silent, since every message names the only people whom it may ping.
"""

import re
from collections.abc import Iterable, Iterator

from heartseeker_cogs.ui.markdown import SPOILER, Piece, pieces_of
from heartseeker_cogs.ui.text import DIRECTION_MARKS

_WITHOUT_DIRECTION = dict.fromkeys(map(ord, DIRECTION_MARKS))
_LONE_MARK = re.compile(r"[\\*~`|\[\]<]|(?<![^\W_])_|_(?![^\W_])")
_EVERYBODY = re.compile(r"@(?=everyone|here)")
_LOOKS_LIKE_A_LEAD = re.compile(r"^(?=[#>-])")


def prose(words: str) -> str:
    """For a place that holds nothing else, such as a whole message or an embed's description."""
    return "".join(map(_safe, _pieces(words)))


def quoted_prose(words: str) -> str:
    """For a place among the bot's own lines. The bar beside it shows where the author's end."""
    return "> " + prose(words).replace("\n", "\n> ")


def prose_after_name(words: str) -> str:
    """One line stays beside the name. More are quoted, so that none passes for the bot's."""
    is_one_line = len(words.splitlines()) <= 1
    return prose_line(words) if is_one_line else f"\n{quoted_prose(words)}"


def prose_line(words: str, most: int = 0) -> str:
    """On one line, and cut to about `most` characters if given. A cut spoiler stays hidden."""
    pieces = _on_one_line(words)
    line = "".join(map(_safe, _first(pieces, most) if most else pieces))
    return _LOOKS_LIKE_A_LEAD.sub(r"\\", line.strip())


def unformatted(words: str) -> str:
    """One line without its marks or its spoilers, for a label or a notification. Not escaped."""
    shown, is_hidden = [], False
    for kind, text in _on_one_line(words):
        if text == SPOILER and kind in ("open", "close"):
            is_hidden = kind == "open"
            shown.append("(spoiler)" * is_hidden)
        elif not is_hidden and kind not in ("open", "close"):
            shown.append(text.removeprefix("\\") if kind == "whole" else text)
    return "".join(shown).strip()


def _pieces(words: str) -> Iterator[Piece]:
    return pieces_of("\n".join(words.translate(_WITHOUT_DIRECTION).splitlines()))


def _safe(piece: Piece) -> str:
    if piece.kind != "text":
        return piece.text
    return _EVERYBODY.sub("@\u200b", _LONE_MARK.sub(r"\\\g<0>", piece.text))


def _on_one_line(words: str) -> Iterator[Piece]:
    for kind, text in _pieces(words):
        if kind != "lead":
            yield Piece(kind, re.sub(r"\s+", " ", "``" if text == "```" else text))


def _first(pieces: Iterable[Piece], room: int) -> Iterator[Piece]:
    marks: list[str] = []
    for piece in pieces:
        if piece.kind == "open":
            marks.append(piece.text)
        elif piece.kind == "close":
            marks.pop()
        elif len(piece.text) > room:
            kept = "" if piece.kind == "whole" else piece.text[:room].rsplit(" ", 1)[0]
            yield Piece("code" if piece.kind == "code" else "text", f"{kept}…")
            yield from (Piece("close", mark) for mark in reversed(marks))
            return
        else:
            room -= len(piece.text)
        yield piece
