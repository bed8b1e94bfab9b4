"""The XBlock workbench's settings, for the SCORM player. Its data goes in the current folder."""

from pathlib import Path

from workbench.settings import *
from workbench.settings import INSTALLED_APPS, WORKBENCH

ALLOWED_HOSTS = ["127.0.0.1"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "workbench.db"}}
MEDIA_ROOT = Path("media").resolve()
MEDIA_URL = "/media/"

# The workbench's addresses for handlers end in a query, so a file's name can't be appended.
XBLOCK_SETTINGS = {"ScormXBlock": {"PROXY_ASSETS_LMS": False}}

# The player uses Django's storage, and not the workbench's file service.
INSTALLED_APPS = [app for app in INSTALLED_APPS if app != "djpyfs"]
WORKBENCH["services"].pop("fs")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": []}, "django.server": {"level": "ERROR"}},
}
