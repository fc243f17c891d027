import base64

from django.utils.crypto import salted_hmac


def link_token(purpose: str, row_id: str) -> str:
    """Made from the secret key, so a link can be shown again though only its digest is stored."""
    mac = salted_hmac(purpose, row_id, algorithm="sha256").digest()
    return base64.b32encode(mac[:15]).decode().lower()
