"""Running a campaign, apart from the game that is played in it."""
