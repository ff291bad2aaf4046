"""Looking inside events."""

from heartseeker.rules.events.fields import typed_values


def numbers_in(event):
    """Its fact, then its amounts in the order of its fields."""
    return event.fact, *(value for _, value, _ in typed_values(event) if type(value) is int)


def names_of(creatures):
    return ", ".join(who.name for who in creatures)
