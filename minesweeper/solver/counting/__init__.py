"""Exact odds by counting layouts, and an estimate where that is beyond the budget."""
