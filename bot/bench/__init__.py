"""The load benchmark: `arabscore-bot bench`."""
