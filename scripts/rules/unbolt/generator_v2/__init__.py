"""Version 2 of the generator, which adds arms, rings and orders. It is frozen once released.

It has its own search and its own copy of each figure's structure, so that hints and models are
free to change. It uses only the rules, and version 1's way of fitting straps to a stack.
"""
