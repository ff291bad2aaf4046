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
