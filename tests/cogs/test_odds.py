import multiprocessing
from io import BytesIO

from PIL import Image

from tests.support.server import text_of


async def test_odds_come_from_the_worker_with_no_campaign(bare_server):
    server, others = bare_server, set(multiprocessing.active_children())
    costly = await server.run(server.ann, "odds", dice="9999d9999")
    assert costly.refused
    assert "too costly" in costly.text
    assert set(multiprocessing.active_children()) <= others

    reply = await server.run(server.ann, "odds", dice="d20+2>=14 @everyone; 10d6!")
    assert "45%, or 9 in 20" in reply.text
    assert "tail of 10d6! is cut" in reply.text
    assert "@everyone" not in reply.text
    [chart] = reply.message.attachments
    assert Image.open(BytesIO(await chart.read())).format == "PNG"
    assert len(set(multiprocessing.active_children()) - others) == 1

    many = await server.run(server.ann, "odds", dice=";".join(f"d{n}" for n in range(1, 51)))
    said = "\n".join([many.text, *map(text_of, many.result.followups)])
    assert all(f"Totals run from 1 to {n}." in said for n in range(1, 51))

    await server.restart()
    assert set(multiprocessing.active_children()) <= others
