"""Telegram, through the Bot API."""

from bot.channels.telegram.channel import TelegramChannel
from bot.channels.telegram.listening import Webhook, poll

__all__ = ["TelegramChannel", "Webhook", "poll"]
