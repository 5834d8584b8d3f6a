from programs import MACHINES, build


def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # Once, before the workers start.
        for triple in sorted({machine.triple for machine in MACHINES.values()}):
            build(triple)
