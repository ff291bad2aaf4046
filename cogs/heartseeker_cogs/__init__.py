"""What people type, tap and see: commands, buttons and cards."""
