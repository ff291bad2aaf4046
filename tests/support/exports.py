"""Exporting and importing through the real commands."""

import gzip
import json


async def attached(reply):
    """The name and content of the file that a reply carries."""
    [file] = reply.message.attachments
    return file.filename, await file.read()


async def export_of(server, where=None):
    name, content = await attached(await server.run(server.referee, "campaign export", where=where))
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)


async def offer(server, export, where=None):
    content = export if isinstance(export, bytes) else json.dumps(export).encode()
    file = ("export.json", content)
    return await server.run(server.referee, "campaign import", file=file, where=where)


async def bring_in(server, export, where=None):
    question = await offer(server, export, where)
    assert not question.refused, question.text
    return await server.tap(server.referee, "Import", question, where=where)


async def create(server, who, name, calling="warrior", where=None):
    options = {"name": name, "class": calling, "bloodline": "human"}
    reply = await server.run(who, "character create", where=where, **options)
    assert not reply.refused, reply.text


async def another_server(server):
    """The same bot in a second server, with its own people and a new campaign."""
    other = type(server)(server.env, server.settings, 0)
    other.dice = server.bot.services.dice = server.dice
    await server.env.settle()
    await other.run(other.referee, "campaign start", name="Elsewhere")
    return other
