"""Every sentence that a person reads: facts in, whole sentences out."""
