"""What the sweep can do to a campaign: type, get suggestions, tap, post, or miss a deadline."""

import json
from functools import partial
from typing import NamedTuple

from tools.benchmarks import payloads


class Typed(NamedTuple):
    person: int
    command: str
    options: dict

    @property
    def name(self):
        return f"/{self.command}"

    def payload(self, server, table, calls):
        return payloads.command(server, self.person, self.command, **self.options)


class Begun(NamedTuple):
    """An option's suggestions, with the other options that are filled in."""

    person: int
    command: str
    option: str
    options: dict

    @property
    def name(self):
        return f"autocomplete /{self.command} {self.option}"

    def payload(self, server, table, calls):
        options = {self.option: ""} | self.options
        return payloads.command(server, self.person, self.command, focused=self.option, **options)


class Tapped(NamedTuple):
    person: int
    name: str

    def payload(self, server, table, calls):
        """None if, as the dice fell, the messages before do not offer it."""
        make = offers(calls).get(self.name)
        return make and make(server, self.person)


class Addressed(NamedTuple):
    """A tap that is offered only when some list is long enough, or short enough."""

    person: int
    handler: str
    arguments: str

    @property
    def name(self):
        return f"tap {self.handler}"

    def payload(self, server, table, calls):
        prompt = max((each.id for each in table.campaign.prompts), default=0)
        arguments = self.arguments.format(
            hero=min(table.campaign.characters), prompt=prompt, entry=table.last_entry
        )
        address = f"{self.handler}:{table.id}:{arguments}"
        return payloads.tap(server, self.person, address, private=True)


class MessageMenu(NamedTuple):
    """An entry of the Apps menu, on the newest post by webhook."""

    person: int
    command: str

    @property
    def name(self):
        return f"menu {self.command}"

    def payload(self, server, table, calls):
        posts = [call.number for call in calls if call.url.endswith(payloads.WEBHOOK_TOKEN)]
        return posts and payloads.message_menu(server, self.person, self.command, posts[-1])


class Heard(NamedTuple):
    """An ordinary message is written, edited or deleted."""

    name: str
    person: int
    words: str
    event: str = "MESSAGE_CREATE"

    def payload(self, server, table, calls):
        return payloads.chat(server, self.person, self.words, self.event)


class Overdue(NamedTuple):
    """The open question's deadline passes."""

    name: str = "a deadline"


def offers(calls):
    """The first tap of each kind in these messages, awaiting a server and a person."""
    found = {}

    def offer(kind, address, **details):
        name, *_, last = address.split(":")
        name = f"tap {name}" + (f":{last}" if last.isalpha() and last.islower() else "")
        found.setdefault(name, partial(kind, address=address, **details))

    for call in calls:
        sent = json.loads(call.body)
        message = sent.get("data", sent)
        parts = list(_components(message))
        if "custom_id" in message:
            texts = {part["custom_id"]: part.get("value") or "Maud" for part in parts}
            offer(payloads.form, message["custom_id"], texts=texts)
            continue
        private = bool(message.get("flags", 0) & 64)
        for part in parts:
            chosen = [option["value"] for option in part.get("options", [])[:1]]
            details = {"private": private, "values": chosen, "embeds": message.get("embeds") or []}
            offer(payloads.tap, part["custom_id"], **details)
    return found


def _components(parent):
    for child in [*parent.get("components", []), *filter(None, [parent.get("component")])]:
        if "custom_id" in child:
            yield child
        yield from _components(child)
