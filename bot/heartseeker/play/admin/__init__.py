"""Starting, moving, copying and removing campaigns."""
