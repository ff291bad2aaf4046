"""Buying, selling, equipping and handing things over."""
