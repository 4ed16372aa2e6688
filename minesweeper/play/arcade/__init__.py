"""The arcade run: board after board against one clock."""
