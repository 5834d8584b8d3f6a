import gc

from programs import MACHINES, build

# A formula is millions of objects that stay in use. By default Python would search them too often.
gc.set_threshold(200_000, 50, 50)


def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # Once, before the workers start.
        for triple in sorted({machine.triple for machine in MACHINES.values()}):
            build(triple)
