"""Making and looking after characters and their hirelings."""
