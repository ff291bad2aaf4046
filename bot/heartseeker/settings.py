"""What a host can set, in the environment or in `.env`."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from heartseeker.refusal import Refusal


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HEARTSEEKER_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: user_data_path("heartseeker") / "heartseeker.db")
    shards: int | None = Field(default=None, ge=1)
    """Discord says how many, unless this is set."""
    read_posts: bool = False
    """Asks Discord for the words of ordinary messages, which story channels need."""
    rate_commands: int = Field(default=300, ge=1)
    rate_seconds: int = Field(default=300, ge=1)
    """`heartseeker run` takes `rate_commands` commands and taps from one person in this long."""


def read_settings() -> Settings:
    """Pydantic's own message would repeat what was set, which could be the token."""
    try:
        return Settings()
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise Refusal(f"HEARTSEEKER_{str(first['loc'][0]).upper()}: {first['msg']}.") from None
    except (UnicodeError, OSError):
        raise Refusal("I cannot read .env. Save it as UTF-8, readable by this user.") from None
