"""The least that discord.py needs of each object that Discord sends."""

APPLICATION = 900_000_000_000_000_001
EPHEMERAL = 64
_EVERYTHING = str(2**53 - 1)
_LONG_AGO = "2020-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def user(id):
    return {"id": str(id), "username": f"user{id}", "discriminator": "0", "avatar": None}


def application():
    about = {"id": str(APPLICATION), "name": "Heartseeker", "description": "", "icon": None}
    access = {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}
    return about | access | {"owner": user(1)}


def channel(id, server):
    place = {"id": str(id), "guild_id": str(server), "type": 0, "position": 0}
    return place | {"name": "table", "permission_overwrites": []}


def server(id, channels):
    everyone = {"id": str(id), "name": "@everyone", "permissions": _EVERYTHING}
    everyone["colors"] = {"primary_color": 0}
    listed = [channel(each, id) for each in channels]
    about = {"id": str(id), "name": "server", "unavailable": False, "member_count": 4}
    return about | {"roles": [everyone], "channels": listed, "members": [member(APPLICATION)]}


def member(id):
    return {"user": user(id), "roles": [], "flags": 0, "permissions": _EVERYTHING}


def message(id, channel, body):
    blank = {"type": 0, "content": "", "embeds": [], "attachments": [], "edited_timestamp": None}
    shown = {
        key: body[key] for key in ("content", "embeds", "components", "flags") if body.get(key)
    }
    placed = {"id": str(id), "channel_id": str(channel), "timestamp": _LONG_AGO}
    return blank | shown | placed | {"author": user(APPLICATION)}


def written(id, server, channel, person, words):
    author = {"guild_id": str(server), "author": user(person), "member": member(person)}
    return message(id, channel, {"content": words}) | author


def command(name, options):
    top, *sub = name.split()
    given = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
        for key, value in options.items()
    ]
    given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
    return {"type": 2, "data": {"id": "1", "name": top, "type": 1, "options": given}}


def click(custom_id, on):
    return {"type": 3, "data": {"custom_id": custom_id, "component_type": 2}, "message": on}


def form(custom_id, text):
    row = {"type": 1, "components": [{"type": 4, "custom_id": "text", "value": text}]}
    return {"type": 5, "data": {"custom_id": custom_id, "components": [row]}}


def interaction(id, server, place, person):
    return {
        "id": str(id),
        "token": f"interaction-{id}",
        "version": 1,
        "application_id": str(APPLICATION),
        "guild_id": str(server),
        "channel": channel(place, server),
        "member": member(person),
        "app_permissions": _EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
    }
