"""What is taught, and the positions that teach it."""
