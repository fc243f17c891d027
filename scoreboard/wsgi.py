"""The site for any WSGI server. Without the held poll, live pages ask once a second."""

import atexit
import os
from contextlib import ExitStack

from django.core.wsgi import get_wsgi_application

from scoreboard.install.locks import sharing_the_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scoreboard.settings")
application = get_wsgi_application()

_while_serving = ExitStack()
_while_serving.enter_context(sharing_the_folder())
atexit.register(_while_serving.close)
