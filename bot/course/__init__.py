"""The course: loads and checks content/."""

from bot.course.loader import ContentError, load_course
from bot.course.model import Course, Sentence, Topic

__all__ = ["ContentError", "Course", "Sentence", "Topic", "load_course"]
