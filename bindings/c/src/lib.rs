//! Mapwright as a C library.
