"""What students use: their page, and the JSON API behind it."""

import mimetypes

# Python takes these types from the registry on Windows, where a wrong one makes browsers refuse the file.
for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)
