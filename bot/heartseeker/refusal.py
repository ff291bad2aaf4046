"""The one way in which anything says no."""


class Refusal(Exception):
    """Something that cannot be done, in plain words that name the cause and the next step.

    The message is shown as plain text, so it may quote whatever was typed.
    """


class Stale(Refusal):
    """A button whose moment has passed. The reply offers the current step instead."""


def quoted(typed: str, most: int = 60) -> str:
    """Typed text, short enough to repeat in a refusal."""
    return f"“{typed if len(typed) <= most else typed[:most] + '…'}”"


def require_short(typed: str, what: str, most: int) -> None:
    if len(typed) > most:
        raise Refusal(
            f"The {what} is too long by {len(typed) - most:,}; the limit is {most:,} characters."
        )


def require_between(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} goes from {least:,} to {most:,}, so it cannot be {number:,}.")
    return number
