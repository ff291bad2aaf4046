"""Where adventures come from: checks on written ones, the generator, and One Page Dungeon files."""
