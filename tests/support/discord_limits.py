"""Discord's limits on what a bot sends, some of which the simulator does not enforce."""

_EMBED_TEXTS = {"title": 256, "description": 4096}
_COMPONENT_TEXTS = {"label": 80, "custom_id": 100, "placeholder": 150}


def check_request(request):
    body = request.json if isinstance(request.json, dict) else {}
    message = body.get("data") or body
    assert len(message.get("content") or "") <= 2000
    assert len(message.get("username") or "") <= 80
    assert len(message.get("title") or "") <= 45
    embeds = message.get("embeds") or []
    assert len(embeds) <= 10
    assert sum(map(_checked_length, embeds)) <= 6000
    rows = message.get("components") or []
    assert len(rows) <= 5
    items = [item for row in rows for item in row.get("components", [])]
    assert all(len(row.get("components", [])) <= 5 for row in rows)
    addresses = [item["custom_id"] for item in items if "custom_id" in item]
    assert len(addresses) == len(set(addresses))
    for item in items:
        assert all(len(item.get(key) or "") <= most for key, most in _COMPONENT_TEXTS.items())
        if "options" in item:
            assert item["options"]
            check_choices(item["options"])


def check_choices(choices):
    """Those of a menu, of an option or of autocomplete."""
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= len(choice.get("label") or choice["name"]) <= 100
        assert 1 <= len(str(choice["value"])) <= 100
        assert len(choice.get("description") or "") <= 100


def _checked_length(embed):
    fields = embed.get("fields", [])
    assert len(fields) <= 25
    texts = [(embed.get(key, ""), most) for key, most in _EMBED_TEXTS.items()]
    texts += [(embed.get("author", {}).get("name", ""), 256)]
    texts += [(embed.get("footer", {}).get("text", ""), 2048)]
    texts += [(field["name"], 256) for field in fields] + [(f["value"], 1024) for f in fields]
    assert all(len(text) <= most for text, most in texts)
    return sum(len(text) for text, _ in texts)
