//! Pictures, films and tables of a search.
