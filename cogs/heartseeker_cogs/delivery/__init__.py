"""What the bot posts and edits in a channel, apart from its replies."""
