"""The best guess, perfect endgames, and the bot that plays by them."""
