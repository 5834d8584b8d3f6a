"""usage: pack.py FOLDER ZIP

Zips a folder so that only its names and contents decide the bytes: no time, owner or order does.
"""

import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

folder, destination = map(Path, sys.argv[1:])
with ZipFile(destination, "w") as archive:
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        entry = ZipInfo(path.relative_to(folder.parent).as_posix())
        entry.external_attr = 0o100644 << 16  # A plain file that everyone may read.
        archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
print(destination)
