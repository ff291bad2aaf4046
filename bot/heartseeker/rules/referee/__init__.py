"""What only a referee does: awards, wounds, fields of a sheet, reactions and time."""
