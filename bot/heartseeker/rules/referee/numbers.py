"""The numbers that a referee types."""

from heartseeker.refusal import Refusal


def require_between(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} goes from {least:,} to {most:,}, so it cannot be {number:,}.")
    return number
