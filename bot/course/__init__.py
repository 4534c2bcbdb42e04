"""The course: loads and checks content/."""

from bot.course.loader import ContentError, load_course
from bot.course.model import Course, Sentence, Story, Topic

__all__ = ["ContentError", "Course", "Sentence", "Story", "Topic", "load_course"]
