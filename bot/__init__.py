"""The chat tutor."""
