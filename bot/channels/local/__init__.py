"""A chat page on this machine, for one person."""

from bot.channels.local.channel import LocalChannel
from bot.channels.local.page import chat_page

__all__ = ["LocalChannel", "chat_page"]
