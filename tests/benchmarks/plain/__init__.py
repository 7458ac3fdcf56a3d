"""Stories, drafts and bulk work as one would first write them, to time the product against.

They check no input and use simpler models, which both favour them. Only their time is of use.
"""
