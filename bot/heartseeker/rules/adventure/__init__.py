"""Adventures that run themselves. Begin at `course.py`; `choices.py` lists what a party can do."""
