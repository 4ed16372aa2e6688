"""What answers a move: the aids, the sounds and the animations."""
