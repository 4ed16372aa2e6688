"""From the pixels of a screenshot to tiles. Only the modules that need them import Pillow and numpy."""
