//! The area files of DikuMUD's heirs.
