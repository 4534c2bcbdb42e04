"""What this process counts for Prometheus. No label names a person."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)

RECEIVED = Counter("arabscore_messages_received", "Messages stored", ["channel", "kind"])
SCORED = Counter("arabscore_notes_scored", "Recordings graded", ["verdict"])
GIVEN_UP = Counter("arabscore_messages_given_up", "Messages answered with an apology", ["cause"])
SENDS = Counter("arabscore_sends", "Tries to deliver a reply", ["channel", "outcome"])
SCORING_S = Histogram("arabscore_scoring_seconds", "From a recording's bytes to its result", buckets=_SECONDS)
ANSWER_S = Histogram(
    "arabscore_answer_seconds", "From storing a message to storing its reply", ["kind"], buckets=_SECONDS
)
MODEL = Gauge("arabscore_model_info", "Is 1 for the model that scores", ["model"])
DATABASE_UP = Gauge("arabscore_database_up", "Whether the database answered this scrape")
DEPTH = Gauge("arabscore_queue_depth", "Unfinished work of all processes", ["queue"])
OLDEST_S = Gauge("arabscore_queue_oldest_seconds", "The age of the oldest unfinished work", ["queue"])
