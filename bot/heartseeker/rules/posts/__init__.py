"""What people write: posts by command, ordinary messages, and changing either afterwards."""
