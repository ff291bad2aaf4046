async def test_a_rejected_list_of_commands_names_the_field(rig):
    rig.discord.rejected_field = "description"
    said = await rig.refusal()
    assert "rejected my list of commands" in said and "description: Too long." in said
    assert "network" not in said
