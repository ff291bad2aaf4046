"""The game's content, as TOML files beside this one."""
