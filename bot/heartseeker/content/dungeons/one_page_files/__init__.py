"""The parts of a One Page Dungeon file: its format, its floor plan and its notes."""
