//! Nario's special squares in the window.
