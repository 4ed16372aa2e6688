"""Laying mines, exact odds, the best guess and proofs."""
