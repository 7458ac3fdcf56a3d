"""Reading the documents, archives and tables that people point the terminal at."""
