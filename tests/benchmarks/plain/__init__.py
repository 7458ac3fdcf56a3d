"""Each feature as a competent programmer would first write it, to time the product against.

They check no input and use simpler models, which both favour them. Only their time is of use.
"""
