//! What each single edit would do.
