import pytest

from heartseeker.content.catalogue import standard
from heartseeker.rules.book.finding import find
from heartseeker.rules.book.pages import book

BOOK = book(standard(), for_referee=False)
QUESTIONS = {
    "how to play": "How to play",
    "How do I start?": "How to play",
    "what do I do?": "How to play",
    "I'm new, how do I play this game": "How to play",
    "how do I make a character": "Making a character",
    "which class should I pick?": "Classes",
    "what does Aura do": "Abilities",
    "how do I see my character sheet": "Your character",
    "how do I add a picture": "Your character",
    "how do I talk in character": "Posting",
    "how do I roll dice": "Rolling dice",
    "what is a d20": "Rolling dice",
    "do I want to roll high or low": "Checks",
    "what is a saving throw": "Saves",
    "how do I attack": "Attacks",
    "how does combat work": "Actions",
    "is it my turn?": "Deadlines",
    "what does AC mean": "Armour",
    "what happens if I die": "Hit points",
    "how do I heal": "Healing",
    "how do I cast a spell": "Magic",
    "when do I get my spells back": "Magic",
    "can I run away": "Fleeing",
    "where can I buy a weapon": "Trade",
    "how do I get xp": "Experience",
    "how do I level up": "Levels",
    "what if I miss my turn": "Deadlines",
    "I'm going on holiday": "Deadlines",
    "what does corrupt mean": "Spirit",
    "who is the GM": "The referee",
    "how do I save my game": "Saving and undoing",
    "undo": "Saving and undoing",
    "I made a mistake": "Saving and undoing",
    "how do I drop something": "Encumbrance",
    "how do I quit": "Your character",
    "how do I start over": "Your character",
    "delete my character": "Your character",
    "stop pinging me": "Deadlines",
    "usual orders": "Deadlines",
    "map": "Adventures",
    "what does Lead on do": "Adventures",
    "can I play alone": "Playing with no referee",
    "what is an organiser": "Playing with no referee",
    "how do I talk to monsters": "Meeting monsters",
    "what does needed 14 mean": "Attacks",
    "why does nothing happen when I type": "Posting",
}


@pytest.mark.parametrize(("question", "page"), QUESTIONS.items())
def test_a_newcomers_question_opens_the_page_that_answers_it(question, page):
    finding = find(question, BOOK)
    assert (finding.pages[0].name, finding.sure) == (page, True)


def test_an_event_is_found_by_its_name_in_the_original():
    assert find("Ships from Araby", BOOK).pages[0].name == "Ships from the South"
