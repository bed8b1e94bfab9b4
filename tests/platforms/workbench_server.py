"""Serves Open edX's SCORM player on a free local port, and prints its address when it is ready."""

import os
import threading
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application


def one_at_a_time(application: WSGIApplication) -> WSGIApplication:
    """The workbench rewrites a student's whole state for each field, so requests mustn't race."""
    lock = threading.Lock()

    def locked(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        with lock:
            return application(request, respond)

    return locked


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "workbench_settings"
    application = get_wsgi_application()
    call_command("migrate", run_syncdb=True, verbosity=0)

    # It loads Django's models, which need the settings.
    import workbench_scenario

    workbench_scenario.install()
    with ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler) as server:
        server.set_app(one_at_a_time(application))
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
