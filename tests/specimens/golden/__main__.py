import argparse

from nqueens_lib.engine.hosts.process import ProcessHost
from tests.specimens.catalog import SPECIMENS
from tests.specimens.golden import PARTS, load, records_of, save

parser = argparse.ArgumentParser()
parser.add_argument("--only", choices=PARTS, action="append")
parser.add_argument("words", nargs="*", default=[""])
asked = parser.parse_args()

with ProcessHost() as host:
    names = [name for name in SPECIMENS if any(word in name for word in asked.words)]
    new = {name: records_of(SPECIMENS[name], name, host) for name in names}
for part in asked.only or PARTS:
    kept = {name: record for name, record in load(part).items() if name in SPECIMENS}
    save(part, kept | {name: records[part] for name, records in new.items()})
