"""The course: loads and checks content/."""

from bot.course.loader import ContentError, load_course
from bot.course.model import Course, Pair, Sentence, Story, Topic, Verb, VerbForm

__all__ = ["ContentError", "Course", "Pair", "Sentence", "Story", "Topic", "Verb", "VerbForm", "load_course"]
