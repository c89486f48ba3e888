"""World Knowledge Model (Qiao et al., arXiv 2405.14205): task knowledge, and a vote on each step.

Departures: the agent adapter writes its actions as a plan, from which the planner's scorer gives
`p_agent`; the knowledge model is told the request's job, and reads steps with X for any object;
tasks that are the same job done the same way share their knowledge; and the vote never decides when
to stop, or a request that names a place.
"""
