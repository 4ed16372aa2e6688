"""The screens of the arcade run."""
