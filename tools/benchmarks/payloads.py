"""What Discord sends, with the fields that it really fills in."""

import json

BOT = 900_000_000_000_000_000
FRESH_ID = "@ID@"
WEBHOOK_TOKEN = "benchmark"
REFEREE = 0
"""People are numbered from here, and this one has Manage Server."""

_JOINED = "2026-01-01T00:00:00.000000+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}
_compact = json.JSONEncoder(separators=(",", ":")).encode


def server_id(server):
    return (700_000_000 + server) * 10**9


def channel_id(server):
    return server_id(server) + 1


def user_id(person):
    return 800_000_000_000_000_000 + person


def command(server, person, name, /, *, focused=None, **options):
    """A slash command or, with `focused`, the autocomplete of that option."""
    top, *subcommand = name.split()
    resolved = {"attachments": {}, "users": {}}
    given = [_option(key, value, resolved) for key, value in options.items()]
    for option in given:
        if option["name"] == focused:
            option["focused"] = True
    if subcommand:
        given = [{"type": 1, "name": subcommand[0], "options": given}]
    data = {"id": "1", "type": 1, "name": top, "options": given}
    if any(resolved.values()):
        data["resolved"] = resolved
    return _interaction(server, person, 4 if focused else 2, data)


def tap(server, person, address, private, values=None, embeds=()):
    data = {"custom_id": address, "component_type": 3 if values else 2}
    message = _MESSAGE | {"id": "1", "flags": 64 if private else 0, "embeds": embeds}
    return _interaction(server, person, 3, data | {"values": values or []}, message=message)


def form(server, person, address, texts):
    fields = [{"type": 4, "custom_id": name, "value": text} for name, text in texts.items()]
    rows = [{"type": 1, "components": [field]} for field in fields]
    return _interaction(server, person, 5, {"custom_id": address, "components": rows})


def message_menu(server, person, name, message):
    shown = _MESSAGE | {"id": str(message), "channel_id": str(channel_id(server))}
    data = {"id": "1", "type": 3, "name": name, "target_id": str(message)}
    return _interaction(server, person, 2, data | {"resolved": {"messages": {message: shown}}})


def chat(server, person, words, event="MESSAGE_CREATE"):
    """An ordinary message. It is newer than any that the bot sends."""
    member = _member(user_id(person))
    place = {"guild_id": str(server_id(server)), "channel_id": str(channel_id(server))}
    written = {"id": str(1 << 62), "author": member.pop("user"), "member": member, "content": words}
    return _event(event, _MESSAGE | place | written)


def attachment(name, size):
    url = f"https://files.invalid/{name}"
    return {"id": "2", "filename": name, "size": size, "url": url, "proxy_url": url}


def user(number):
    name = f"user{number % 1000}"
    return {
        "id": str(number),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "public_flags": 0,
    }


def greeting(servers):
    """The events that follow a login."""
    yield _event(
        "READY",
        {
            "user": _BOT_USER,
            "guilds": [{"id": str(server_id(n)), "unavailable": True} for n in range(servers)],
            "session_id": "1",
            "resume_gateway_url": "wss://gateway.invalid",
            "application": {"id": str(BOT), "flags": 0},
            "shard": [0, 1],
        },
    )
    # Copying text is quick, so that making these adds little to either bot's time to start.
    first = _event("GUILD_CREATE", _server(0))
    for server in range(servers):
        yield first.replace(str(server_id(0))[:9], str(server_id(server))[:9])


def callback_answer(body, message):
    """Discord answers a reply with the message that it made, which discord.py then reads."""
    if not body.startswith(('{"type":4,"data":{', '{"type":7,"data":{')):
        return '{"interaction":{"id":"1","type":2}}'
    made = message_answer(body[17:-1], message)
    return (
        f'{{"interaction":{{"id":"1","type":2,"response_message_id":"{message}"}},'
        f'"resource":{{"type":4,"message":{made}}}}}'
    )


def message_answer(body, message):
    if '"filename"' in body:
        body = _compact(json.loads(body) | {"attachments": [attachment("sent", 1)]})
    return f'{_MESSAGE_TEXT},"id":"{message}"{"," * (body != "{}")}{body[1:]}'


def in_channel(answer, channel):
    return answer.replace('"channel_id":"1"', f'"channel_id":"{channel}"', 1)


def other_answer(method, url):
    if url.endswith("/users/@me"):
        return _BOT_USER
    if url.endswith("/applications/@me"):
        names = dict.fromkeys(["name", "description", "verify_key"], "Heartseeker")
        flags = {"bot_public": True, "bot_require_code_grant": False}
        return {"id": str(BOT), "icon": None, "owner": user(1), **names, **flags}
    if url.endswith("/commands") or (method, url[-9:]) == ("GET", "/webhooks"):
        return []
    if url.endswith("/webhooks"):
        channel = url.split("/")[-2]  # as its id too, so that a post can say where it landed
        return {"id": channel, "type": 1, "token": WEBHOOK_TOKEN, "user": _BOT_USER}
    if "/members/" in url:
        return _member(int(url.rpartition("/")[2]))
    raise NotImplementedError(f"{method} {url}")


def _option(name, value, resolved):
    if not isinstance(value, dict):
        return {"name": name, "type": _OPTION_TYPES[type(value)], "value": value}
    is_file = "filename" in value
    resolved["attachments" if is_file else "users"][value["id"]] = value
    return {"name": name, "type": 11 if is_file else 6, "value": value["id"]}


def _event(name, data):
    return _compact({"op": 0, "s": 1, "t": name, "d": data})


def _interaction(server, person, kind, data, **more):
    permissions = _EVERYONE | (1 << 5 if person == REFEREE else 0)
    return _event(
        "INTERACTION_CREATE",
        {
            "id": FRESH_ID,
            "token": FRESH_ID,
            "type": kind,
            "version": 1,
            "application_id": str(BOT),
            "guild_id": str(server_id(server)),
            "channel_id": str(channel_id(server)),
            "channel": {"id": str(channel_id(server)), "type": 0},
            "member": _member(user_id(person)) | {"permissions": str(permissions)},
            "app_permissions": str(_EVERYONE),
            "attachment_size_limit": 10 * 2**20,
            "locale": "en-GB",
            "context": 0,
            "data": data,
            **more,
        },
    )


def _member(number):
    return {"user": user(number), "roles": [], "joined_at": _JOINED, "flags": 0}


def _server(server):
    """A small one: ten channels and five roles."""
    first = server_id(server)
    channel = {"type": 0, "permission_overwrites": [], "topic": None, "parent_id": None}
    return {
        "id": str(first),
        "name": f"Server {server}",
        "unavailable": False,
        "owner_id": str(user_id(REFEREE)),
        "member_count": 20,
        "members": [_member(BOT)],
        "channels": [
            channel | {"id": str(channel_id(server) + n), "name": f"channel-{n}", "position": n}
            for n in range(10)
        ],
        "roles": [
            {"id": str(first + 20 * n), "name": f"role-{n}", "permissions": str(_EVERYONE)}
            for n in range(5)
        ],
    }


# View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Manage Webhooks
_EVERYONE = sum(1 << bit for bit in (10, 11, 14, 15, 16, 29))
_BOT_USER = user(BOT) | {"bot": True}
_MESSAGE = {
    "type": 0,
    "channel_id": "1",
    "author": _BOT_USER,
    "content": "",
    "timestamp": _JOINED,
    "edited_timestamp": None,
    "mentions": [],
    "mention_roles": [],
    "attachments": [],
    "embeds": [],
}
_MESSAGE_TEXT = _compact(_MESSAGE)[:-1]
