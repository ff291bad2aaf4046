"""Reading the journal, and taking actions back."""
