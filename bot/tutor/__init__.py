"""What to say next. A module here that defines `ACTIVITY` is an activity, and the router finds it."""
