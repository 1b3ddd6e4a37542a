"""Runs a job until it is done, or its deadline passes."""

from wordquery._base.deadline import Deadline
from wordquery._base.threads import together

from . import Job


def run(job: Job, threads: int, scheduler: str | None, deadline: Deadline) -> None:
    def work(deadline: Deadline) -> None:
        for task in job.ledger.unsettled():
            deadline.check()
            job.ledger.record(task, job.problem.outcome(*task, deadline))

    if scheduler is None:
        together(work, threads, deadline, job.report)
    else:
        from .cluster import run_on_cluster

        run_on_cluster(job, scheduler, deadline)
