from tools.docs.commands import PAGE, reference


async def test_the_page_of_commands_is_current(bare_server):
    assert PAGE.read_text("utf-8") == reference(bare_server.bot.tree), "run `make docs`"
