"""A message's way from the inbox to the delivered reply."""
