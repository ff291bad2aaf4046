"""Posts, scenes, rulings, the cast, notes and the transcript."""
