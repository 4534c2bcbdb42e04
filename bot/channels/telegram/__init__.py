"""Telegram, through the Bot API."""

from bot.channels.telegram.channel import RATES, TelegramChannel
from bot.channels.telegram.listening import Webhook, poll

__all__ = ["RATES", "TelegramChannel", "Webhook", "poll"]
