"""Words for the player: translation, line breaks, safe text, and numbers and lists as words."""
