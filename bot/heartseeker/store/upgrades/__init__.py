"""Turning what version 1 stored, in a database or an export, into today's shape.

It all works on plain JSON, so it does not depend on how today's classes are declared.
"""
