//! Nario's special squares, and the towers that are drawn round them.
