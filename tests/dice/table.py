"""Dice as people type them, with what each must mean."""

# typed, smallest, largest, mean
SUMS = [
    ("1D20", 1, 20, 10.5),
    ("d20 + 2", 3, 22, 12.5),
    ("3 d8", 3, 24, 13.5),
    ("+d20+2", 3, 22, 12.5),
    ("-d4+10", 6, 9, 7.5),
    ("3d6x10", 30, 180, 105),
    ("3d6×10", 30, 180, 105),
    ("3d6 * 10", 30, 180, 105),
    ("d20−1", 0, 19, 9.5),
    ("d20–1", 0, 19, 9.5),
    ("d%", 1, 100, 50.5),
    ("2D100", 2, 200, 101),
    ("4d6d1", 3, 18, 12.2446),
    ("4d6dl1", 3, 18, 12.2446),
    ("4d6k3", 3, 18, 12.2446),
    ("4d6kh3", 3, 18, 12.2446),
    ("2d20kl1", 1, 20, 7.175),
    ("(d6+1)*2", 4, 14, 9),
    ("d6/2", 0, 3, 1.5),
    ("0d8", 0, 0, 0),
    ("d6!", 1, None, 4.2),
    ("d20+1 kick the door", 2, 21, 11.5),
    ("d20+1 dodge", 2, 21, 11.5),
    ("d20+1 xylophone solo", 2, 21, 11.5),
]

# typed, and a part of the refusal
REFUSED = [
    ("2d1!", "never stop"),
    ("d0", "no sides"),
    ("d6/0", "divide by zero"),
    ("d6/(d4-1)", "divide by zero"),
    ("2d6+", "2d6+ ▢"),
    ("(2d6", "closing bracket"),
    ("2d6q3", "but not “q3”"),
    ("2d6 d4", "but not “d4”"),
    ("d20+1.5", "but not “.5”"),
    ("2d6k3", "more dice than it rolls"),
    ("0#d6", "0 times"),
    (" ; ", "nothing to roll"),
    ("5000000d6", "10,000"),
]
