import logging
import re

_TOKEN_IN_PATH = re.compile(r"(/join/|/s/)[^\s/]+")


class HideTokens(logging.Filter):
    """An error is logged with its path, and some paths are keys to the site."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _TOKEN_IN_PATH.sub(r"\1...", record.getMessage()), ()
        return True
