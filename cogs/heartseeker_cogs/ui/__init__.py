"""The parts that every card is made of."""
