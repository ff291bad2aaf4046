"""Buying, selling, equipping and handing things over."""

from heartseeker.rules.trade.kit import buy_kit
from heartseeker.rules.trade.opening import close_trade, open_trade

__all__ = ["buy_kit", "close_trade", "open_trade"]
