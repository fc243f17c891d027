from typing import IO

from django.http import FileResponse


class Download(FileResponse):
    block_size = 256 * 1024  # Each block is a trip between threads.

    def __init__(self, file: IO[bytes], name: str, content_type: str) -> None:
        super().__init__(file, as_attachment=True, filename=name, content_type=content_type)
