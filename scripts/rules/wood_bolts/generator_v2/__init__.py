"""Version 2 of the generator. It is frozen once released, and imports nothing of the hints.

It does not search a finished level. It plays an undrilled one, moving each screw once, and drills
the holes that this play needs. So par is at, or just above, the least that any solution can take.
"""
