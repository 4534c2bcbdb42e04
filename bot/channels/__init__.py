"""Each channel turns its platform's wire format into `Incoming` and `Reply` back into it, and no more."""
