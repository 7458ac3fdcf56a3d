"""A corpus in memory."""


class ListCorpus:
    def __init__(self, records=()):
        self._records = sorted(records, key=lambda record: record.match_id)

    def read(self, record_type):
        return (record for record in self._records if type(record) is record_type)

    def count(self, record_type, least_detail=0):
        return sum(record.detail >= least_detail for record in self.read(record_type))
